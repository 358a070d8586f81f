"""The hand on the table, and the record that it leaves."""

from functools import cached_property
from typing import Literal

from msgspec import Struct, structs

from homegame.deck.names import describe_fully
from homegame.rules import Hand
from homegame.table.awards import awards_of, beaten_by
from homegame.table.fair import Pack, board_places, open_cards, seat_places
from homegame.table.story import (
    Deal,
    EventRow,
    Holding,
    Opening,
    Play,
    Result,
    Story,
    Turn,
    boards_of,
    event_row,
    pot_rows,
)

CARD_EVENTS = ("board", "discard", "show")


class Step(Struct, frozen=True, array_like=True):
    """One call to the engine. `amount` is a raise's total, a run's times or a shower's seat."""

    kind: Literal["fold", "forfeit", "call", "raise", "discard", "run", "show"]
    amount: int = 0
    cards: tuple[int, ...] = ()


class Reader(Struct, frozen=True):
    """Whose cards someone may see, and from which hand on."""

    player: int | None = None
    first_hand: int = 0

    def seat_in(self, deal: Deal) -> int | None:
        return deal.seat_of(self.player) if deal.number >= self.first_hand else None


class PastHand(Struct):
    """A finished hand, stored as facts and never judged again."""

    deal: Deal
    play: Play
    holdings: list[Holding]
    packs: list[Pack]

    def seen_by(self, reader: Reader) -> Story:
        seat = reader.seat_in(self.deal)
        own = [holding for holding in self.holdings if holding.seat == seat]
        play = structs.replace(self.play, awards=awards_of(self.play, len(self.deal.players)))
        return Story(self.deal, play, own, seat, beaten_by(play, own[0]) if own else "")


class LiveHand(Struct, dict=True):
    """What is stored is the deal and the steps. The engine's hand is played again from them."""

    deal: Deal
    packs: list[Pack]
    steps: list[Step] = []
    told: int = 0  # how much of the log the table has seen: an all-in's board comes card by card
    ahead: dict[int, tuple[Literal["check/fold", "call"], int]] = {}  # by seat, with its price
    unseen: list[int] = []  # players whose device may not see this hand, so it is played for them
    waiting_discard: Step | None = None
    reshuffle: Pack | None = None
    turn: Turn | None = None
    odds: list[float | None] | None = None
    side_odds: list[list[float | None]] = []
    expected: list[float] | None = None  # what each seat would win on average, once all-in
    result: Result | None = None

    @property
    def is_void(self) -> bool:
        """Nothing is then asked of the engine, since the fault may have been there."""
        return self.result is not None and self.result.void

    @cached_property
    def hand(self) -> Hand:
        hand = self.deal.begin(self.packs[0].deck())
        reshuffles = iter(self.packs[1:])
        for step in self.steps:
            runs_out = step.kind == "discard" and hand.to_reshuffle(len(step.cards))
            take_step(hand, step, next(reshuffles) if runs_out else None)
        return hand

    @cached_property
    def events(self) -> list[EventRow]:
        return [event_row(event) for event in self.hand.log[: self.told]]

    @cached_property
    def own_cards(self) -> list[tuple[list[int], list[int], list[Opening]]]:
        """Each seat's hole cards and discards, from that seat's view, with their proof."""
        views = map(self.hand.view, range(self.hand.players))
        return [
            (view.hole, view.discards, open_cards(self.packs, places, view.hole + view.discards))
            for view, places in zip(views, self.places, strict=True)
        ]

    @cached_property
    def holdings(self) -> list[Holding]:
        if self.is_void:
            return []
        board, in_hand = boards_of(self.events)[0], self.hand.in_hand
        return [
            Holding(
                seat, hole, gone, describe_fully(hole + board) if seat in in_hand else "", proof
            )
            for seat, (hole, gone, proof) in enumerate(self.own_cards)
        ]

    @cached_property
    def places(self) -> list[list[int]]:
        players, hole_cards = self.hand.players, self.hand.game.hole_cards
        drawn = [count or 0 for count in self.hand.drawn]
        return [seat_places(players, hole_cards, drawn, seat) for seat in range(players)]

    @cached_property
    def openings(self) -> list[Opening]:
        """Proof of the cards that are face up."""
        boards = boards_of(self.events)
        boards[0] += self.result.rabbit if self.result else []
        on_board = dict(board_places(self.hand.players, boards))
        openings = open_cards(self.packs, list(on_board), list(on_board.values()))
        for kind, seat, _, cards, *_ in self.events:
            if kind == "show" and seat is not None:
                openings += open_cards(self.packs, self.places[seat], list(cards))
        return openings

    def take(self, step: Step, reshuffle: Pack | None = None) -> None:
        take_step(self.hand, step, reshuffle)
        self.steps.append(step)
        if reshuffle:
            self.packs.append(reshuffle)

    def tell(self, count: int | None = None) -> None:
        """Let the table see the first `count` events, or all of them."""
        events = self.events
        news = [event_row(event) for event in self.hand.log[self.told : count]]
        events += news
        self.told = len(events)
        for event in news:
            if event[0] in CARD_EVENTS:
                self.cards_changed(is_draw=event[0] == "discard")

    def cards_changed(self, is_draw: bool = True) -> None:
        for name in ("holdings", "openings") + ("places", "own_cards") * is_draw:
            self.__dict__.pop(name, None)

    def play(self) -> Play:
        play = self.facts()
        if self.result:
            play.awards = awards_of(play, len(self.deal.players))
        return play

    def facts(self) -> Play:
        """The play without its awards, which follow from it."""
        if self.is_void:
            return Play([], [], result=self.result)
        pots = pot_rows(self.hand.pots, awarded=self.result is not None)
        odds, side_odds = self.odds, self.side_odds
        return Play(self.events, pots, self.turn, odds, self.result, self.openings, side_odds)

    def record(self) -> PastHand:
        return PastHand(self.deal, self.facts(), self.holdings, self.packs)

    def in_pot(self) -> dict[int, int]:
        """What each player has put in, while the pots are not yet paid."""
        if self.result:
            return {}
        paid = [-payoff for payoff in self.hand.payoffs]
        for pot in self.hand.pots:
            for win in pot.wins:
                paid[win.seat] += win.amount
        return {dealt.player: paid[seat] for seat, dealt in enumerate(self.deal.players)}


def take_step(hand: Hand, step: Step, reshuffle: Pack | None) -> None:
    match step.kind:
        case "fold":
            hand.fold()
        case "forfeit":
            hand.forfeit()
        case "call":
            hand.check_or_call()
        case "raise":
            hand.raise_to(step.amount)
        case "discard":
            hand.discard(step.cards, reshuffle.deck() if reshuffle else None)
        case "run":
            hand.run_it(step.amount)
        case "show":
            hand.show(step.amount, step.cards)
