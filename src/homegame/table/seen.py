"""The cards that each seat and the whole table have seen of a hand, with their proof."""

from msgspec.structs import replace

from homegame.history.shown import boards_of, face_up
from homegame.rules import Event, Hand
from homegame.table.fair.pack import Pack, open_cards
from homegame.table.fair.places import Places, happenings
from homegame.table.fair.rings import make_rings
from homegame.table.showing import hand_sizes, name_on
from homegame.table.story import Holding, Opening, Rings

CHANGES_A_HAND = frozenset({"deal", "discard", "throw"})
MOVES_A_CARD = CHANGES_A_HAND | {"board", "show"}

Proof = tuple[list[Opening], list[Rings]]


class SeenCards:
    """`packs` and `log` are the hand's own lists, and are caught up with at each question.

    An answer is the very same object until a card has moved.
    """

    __slots__ = (
        *("_hand", "_packs", "_log", "_read", "_followed"),
        *("_places", "_own", "_holdings", "_proof", "_rings"),
    )

    def __init__(self, hand: Hand, packs: list[Pack], log: list[Event]) -> None:
        self._hand, self._packs, self._log = hand, packs, log
        self._places = Places(hand.game, hand.players, [], [len(packs[0].cards)])
        self._read = self._followed = 0  # how much of the log: by `_catch_up`, and by `_places`
        self._own: list[Holding] | None = None
        self._holdings: list[Holding] | None = None
        self._proof: Proof | None = None
        self._rings: dict[tuple[int, frozenset[int]], Rings] = {}

    def places(self) -> Places:
        places, log = self._places, self._log
        if self._followed < len(log):
            places.pack_sizes = [len(pack.cards) for pack in self._packs]
            places.follow(happenings(self._hand.game, log[self._followed :]))
            self._followed = len(log)
        return places

    def own_cards(self) -> list[Holding]:
        """Each seat's cards from that seat's view, with their proof, and so far without a name."""
        self._catch_up()
        if self._own is None:
            hand, seats, own = self._hand, self.places().seats, []
            for seat, size in enumerate(hand_sizes(hand.game, hand.players, self._log)):
                view = hand.view(seat)
                # The engine has dealt all of an all-in, where the table may not have seen it yet.
                hole, gone = view.hole[:size], view.discards
                dealt = view.dealt[: size + len(gone)] if gone else hole
                proof = open_cards(self._packs, seats[seat].all, dealt)
                own.append(Holding(seat, hole, gone, "", proof, dealt))
            self._own = own
        return self._own

    def holdings(self) -> list[Holding]:
        """The same, named for those who are still in."""
        self._catch_up()
        if self._holdings is None:
            game, boards, holdings = self._hand.game, boards_of(self._log), [*self.own_cards()]
            for seat in self._hand.in_hand:
                own = holdings[seat]
                holdings[seat] = replace(own, name=name_on(game, own.hole, boards))
            self._holdings = holdings
        return self._holdings

    def proof(self) -> Proof:
        """Of the cards that are face up. A place is opened unless that would tell of a draw."""
        self._catch_up()
        if self._proof is None:
            packs, places = self._packs, self.places()
            on_boards = list(dict.fromkeys(places.boards[0] + places.boards[1]))
            openings, rings = open_cards(packs, on_boards, range(52)), []
            for seat, cards in enumerate(face_up(self._hand.players, self._log)):
                if not cards:
                    continue
                slots = places.seats[seat].slots
                if packs[0].curve and any(slot[1:] for slot in slots):
                    rings.append(self._rings_of(seat, frozenset(cards)))
                else:
                    openings += open_cards(packs, sorted(set().union(*slots)), cards)
            self._proof = openings, rings
        return self._proof

    def hunt_the_rabbit(self) -> None:
        self.places().hunt_the_rabbit()
        self._proof = None

    def _catch_up(self) -> None:
        log = self._log
        while self._read < len(log):
            kind = log[self._read].kind
            self._read += 1
            if kind in MOVES_A_CARD:
                self._holdings = self._proof = None
                if kind in CHANGES_A_HAND:
                    self._own = None

    def _rings_of(self, seat: int, shown: frozenset[int]) -> Rings:
        """They take milliseconds, so one seat's showing does not make another's again."""
        if (seat, shown) not in self._rings:
            due, hole = self.places().seats[seat], self.own_cards()[seat].hole
            self._rings[seat, shown] = make_rings(self._packs, seat, due, hole, shown)
        return self._rings[seat, shown]
