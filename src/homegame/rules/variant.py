"""A game is a value: its pack, its streets, who opens, the betting, the boards and the rankings."""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any, Literal

    from homegame.deck.capacities import MOST_BOARDS, MOST_SEATS
    from homegame.deck.frozen import Frozen, integer, natural, whole_number
    from homegame.deck.rankings.scoring import Made, Scoring
    from homegame.rules.records import (
        ANTE,
        BIG_BLIND,
        DEAD,
        SMALL_BLIND,
        STRADDLE,
        Post,
        new_post,
        whole_chips,
    )
    from homegame.rules.stored import StoredVariant
    from homegame.rules.street import Steps, Street, cards_needed, sizes_by_street

    Betting = Literal["no-limit", "pot-limit", "limit"]
    CapLifted = Literal["two dealt in", "two in round", "never"]
    Opens = Literal["blinds", "button", "cards"]

MAX_CAP = 1000
SETTINGS: tuple[str, ...] = (
    *("streets", "rankings", "use", "pack", "boards", "opens", "betting"),
    *("blinds", "ante", "big_blind_ante", "bring_in", "bomb_pot", "min_bet", "big_bet"),
    *("cap", "cap_lifted", "straddle", "open_pair", "run_it_twice"),
    *("carry", "pass_out", "free_fold", "muck_all_in"),
)


def _one_of(value: str, what: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise ValueError(f"{what} is {' or '.join(map(repr, choices))}, not {value!r}")
    return value


def checked_posts(posts: Iterable[Post], players: int) -> tuple[Post, ...]:
    """A game's own are checked too, since a subclass may have written them."""
    chosen = tuple(posts)
    for post in chosen:
        if not isinstance(post, Post) or not cython.cast(Post, post).amount:
            raise TypeError(f"a forced bet is a Post, not {post!r}")
        seat = cython.cast(Post, post).seat
        if not 0 <= seat < players:
            raise ValueError(f"the seats are 0 to {players - 1}, not {seat}")
    return chosen


class Variant(Frozen):
    """Any game that the engine can deal. docs/games.md explains each argument."""

    ARGUMENTS = SETTINGS

    streets: tuple[Street, ...]
    max_players: int
    has_draw: bool
    bomb_pot: int
    big_blind_ante: int
    straddle: str
    live_straddle: bool
    open_pair: bool
    run_it_twice: bool
    carry: bool
    pass_out: bool
    free_fold: bool
    muck_all_in: bool
    scoring: Scoring
    hole_cards: int  # at the showdown
    board_cards: int
    boards: int
    pack: int
    last_discard: int  # the last street with a draw or a throw
    last_private: int  # the last that gives a player cards
    evaluate: Callable[..., int]  # these three are the scoring's
    rank: Callable[..., tuple[Made, ...]]
    describe: Callable[..., str]
    most_held: int
    rankings: tuple[str, ...]
    use: int
    last_street: int
    steps: list[Steps]  # by street
    board_size: list[int]  # by street
    reach: list[int]  # by players: how far into the pack a hand can go
    posts_by_players: list[tuple[Post, ...] | None]

    def __init__(
        self,
        streets: Iterable[Street],
        *,
        rankings: Sequence[str] = ("high",),
        use: int = 0,
        pack: int = 52,
        boards: int = 1,
        opens: Opens | None = None,
        betting: Betting = "no-limit",
        blinds: Sequence[int] = (1, 2),
        ante: int | None = None,
        big_blind_ante: int = 0,
        bring_in: int | None = None,
        bomb_pot: int = 0,
        min_bet: int | None = None,
        big_bet: int | None = None,
        cap: int | None = 4,
        cap_lifted: CapLifted = "two dealt in",
        straddle: Literal["dead", "live"] = "dead",
        open_pair: bool = False,
        run_it_twice: bool = False,
        carry: bool = False,
        pass_out: bool = False,
        free_fold: bool = False,
        muck_all_in: bool = False,
    ) -> None:
        seats = self._deal_by(tuple(streets), rankings, use, pack, boards)
        self._force(opens, blinds, ante, bring_in, min_bet)
        self._add(big_blind_ante, bomb_pot, straddle)
        self._bet_by(betting, big_bet, cap, cap_lifted)
        self.open_pair, self.run_it_twice = open_pair, run_it_twice
        self.carry, self.pass_out = carry, pass_out
        self.free_fold, self.muck_all_in = free_fold, muck_all_in
        self._seat(seats)

    def _deal_by(
        self, streets: tuple[Street, ...], rankings: Sequence[str], use: int, pack: int, boards: int
    ) -> int:
        """Return the most players that the pack can serve."""
        hole_sizes, board_sizes = sizes_by_street(streets)
        scoring = Scoring(rankings, use, hole_sizes, board_sizes, pack)
        self._take(streets, scoring)
        if self.use and not self.board_cards:
            raise ValueError("only a game with a board can say how many hole cards must play")
        if not scoring.is_whole(self.hole_cards, self.board_cards):
            raise ValueError("these streets deal too few cards to make a hand")
        if self.pack > 36 and {"short-deck", "short-deck-trips"} & set(self.rankings):
            raise ValueError(f"short deck's ranking is for a pack of at most 36, not {self.pack}")
        self.boards = whole_number(boards, "the number of boards", 1, MOST_BOARDS)
        if self.boards > 1 and not self.board_cards:
            raise ValueError("this game has no board to double")
        for players in range(MOST_SEATS, 1, -1):
            if cards_needed(streets, players, self.boards) <= self.pack:
                return players
        raise ValueError(f"a pack of {self.pack} cannot serve two players in this game")

    def _take(self, streets: tuple[Street, ...], scoring: Scoring) -> None:
        """Deal by streets that have been checked, to one board."""
        if self.streets is not None:
            raise TypeError("a game cannot be changed once it is made")
        self.streets, self.last_street, self.scoring = streets, len(streets) - 1, scoring
        self.evaluate, self.rank, self.describe = scoring.evaluate, scoring.rank, scoring.describe
        self.rankings, self.use, self.pack = scoring.rankings, scoring.use, scoring.pack
        self.hole_cards, self.board_cards, self.boards = scoring.hole_cards, scoring.board_cards, 1
        board = held = 0
        for number, street in enumerate(streets):
            steps = cython.address(self.steps[number])
            steps.hole, steps.up, steps.throw = street.hole, street.up, street.throw
            steps.draw, steps.big_bet = street.draw, street.big_bet
            board += street.board
            held += street.hole + street.up
            self.board_size[number], self.most_held = board, max(self.most_held, held)
            held -= street.throw
            self.has_draw |= street.draw
            if street.draw or street.throw:
                self.last_discard = number
            if street.draw or street.hole or street.up:
                self.last_private = number

    def _seat(self, most: int) -> None:
        """This comes last: a game that was refused halfway seats nobody."""
        if self.run_it_twice and (self.boards > 1 or not self.board_cards):
            raise ValueError("only a game with one board can run it twice")
        each, shared = 0, -1  # nothing is burned before the first cards
        for street in self.streets:
            each += street.hole + street.up + street.draw * self.most_held
            shared += (street.hole + street.up > 0) + street.draw
            if street.board:
                shared += (1 + street.board) * (self.boards + self.run_it_twice)
        for players in range(2, MOST_SEATS + 1):
            self.reach[players] = min(players * each + shared, self.pack)
        self.posts_by_players = [None] * (MOST_SEATS + 1)
        self.max_players = most

    def _force(
        self,
        opens: str | None,
        blinds: Sequence[int],
        ante: int | None,
        bring_in: int | None,
        min_bet: int | None,
    ) -> None:
        """A game without a small and a big blind takes its stakes from them all the same."""
        if opens is None:
            opens = "cards" if self.steps[0].up else "blinds"
        self.opens = _one_of(opens, "opens", ("blinds", "button", "cards"))
        self.opens_by_cards = opens == "cards"
        if self.opens_by_cards and not self.steps[0].up:
            raise ValueError("the cards can decide who opens only if the first street shows some")
        if (type(blinds) is not tuple and not hasattr(blinds, "__len__")) or len(blinds) != 2:
            raise ValueError(f"blinds are a small and a big one, such as (1, 2), not {blinds!r}")
        small = whole_chips(blinds[0], "the small blind", 0)
        big = whole_chips(blinds[1], "the big blind", small)
        self.blinds = (small * (opens == "blinds"), big * (opens != "cards"))

        usual_ante = small if opens == "button" else int(not big)
        self.ante = usual_ante if ante is None else whole_chips(ante, "the ante", 0)
        if min_bet is None and not (big or self.ante):
            raise ValueError("a game needs a big blind or an ante")
        least = (big or self.ante) if min_bet is None else min_bet
        self.min_bet = whole_chips(least, "the least bet", 1)

        if self.opens_by_cards and ante is None:
            self.ante = max(1, self.min_bet // 5)
        if bring_in is None:
            bring_in = max(1, self.min_bet // 2) if self.opens_by_cards else 0
        self.bring_in = whole_chips(bring_in, "the bring-in", 0)
        if self.bring_in and not self.opens_by_cards:
            raise ValueError("only a game that is opened by the cards showing has a bring-in")
        if self.bring_in > self.min_bet:
            raise ValueError(f"the bring-in cannot be more than the least bet, {self.min_bet}")

    def _add(self, big_blind_ante: int, bomb_pot: int, straddle: str) -> None:
        """The forced bets that a house may add."""
        self.big_blind_ante = whole_chips(big_blind_ante, "the big-blind ante", 0)
        if self.big_blind_ante and self.opens_by_cards:
            raise ValueError("this game has no big blind to pay an ante")
        self.bomb_pot = whole_chips(bomb_pot, "a bomb pot's ante", 0)
        self.straddle = _one_of(straddle, "straddle", ("dead", "live"))
        self.live_straddle = straddle == "live"

    def _bet_by(self, betting: str, big_bet: int | None, cap: int | None, lifted: str) -> None:
        self.betting = _one_of(betting, "betting", ("no-limit", "pot-limit", "limit"))
        self.limit, self.pot_limit = betting == "limit", betting == "pot-limit"
        self.big_bet = (
            2 * self.min_bet if big_bet is None else whole_chips(big_bet, "the big bet", 1)
        )
        raises = natural(cap)
        if cap is not None and not 0 <= raises <= MAX_CAP:
            raise ValueError(f"the cap is from 0 to {MAX_CAP} raises, or None, not {cap!r}")
        self.cap, self.most_bets = None if cap is None else raises, 1 + raises
        self.cap_lifted = _one_of(lifted, "cap_lifted", ("two dealt in", "two in round", "never"))
        self.lifted_for_two_dealt = lifted != "never"
        self.lifted_for_two_in_round = lifted == "two in round"

    def posts(self, players: int, straddles: int = 0, small_blind: bool = True) -> tuple[Post, ...]:
        """The forced bets of a hand, in the order that a short stack pays them.

        With `small_blind` false it is dead, and the first seat has the big blind.
        """
        players = integer(players, "the number of players")
        straddles = integer(straddles, "the number of straddles")
        if not 2 <= players <= self.max_players:
            raise ValueError(f"this game takes 2 to {self.max_players} players, not {players}")
        count, (small, big) = players, self.blinds
        # Heads-up the button, which is the last seat, posts the small blind.
        small_seat, big_seat = (1, 0) if count == 2 else (0, 1 if small_blind else 0)
        room = count - big_seat - 1
        if self.opens == "button":
            big_seat, room = count - 1, count - 1
        if count == 2 or not big or self.bomb_pot:
            room = 0
        if not 0 <= straddles <= room:
            raise ValueError(f"this hand has room for {room} straddles, not {straddles}")

        ante = self.bomb_pot or self.ante
        posts = [new_post(ANTE, seat, ante) for seat in range(count) if ante]
        if self.bomb_pot:
            return tuple(posts)
        if small and small_seat != big_seat:
            posts.append(new_post(SMALL_BLIND, small_seat, small))
        if big:
            posts.append(new_post(BIG_BLIND, big_seat, big))
        if self.big_blind_ante:
            posts.append(new_post(DEAD, big_seat, self.big_blind_ante))
        for nth in range(1, straddles + 1):
            posts.append(new_post(STRADDLE, (big_seat + nth) % count, big << nth))
        return tuple(posts)

    def usual_posts(self, players: int) -> tuple[Post, ...]:
        posts: tuple[Post, ...] | None = self.posts_by_players[players]
        if posts is None:
            posts = self.posts_by_players[players] = checked_posts(self.posts(players), players)
        return posts

    @property
    def name(self) -> str:
        """Its name in the catalogue, whatever its stakes and boards, or "" if it has none."""
        from homegame.rules.catalogue import name_of

        return name_of(self)

    @property
    def title(self) -> str:
        """What players call it: "Pot-limit Omaha hi-lo"."""
        from homegame.rules.catalogue import title_of

        return title_of(self)

    def as_dict(self) -> StoredVariant:
        """Plain data for JSON, which `from_dict` reads in this and every later release."""
        from homegame.rules.stored import stored

        return stored(self)

    @staticmethod
    def from_dict(data: StoredVariant) -> Variant:
        from homegame.rules.stored import restored

        return restored(data)

    def _settings(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in SETTINGS])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and other._settings() == self._settings()

    def __hash__(self) -> int:
        return hash(self._settings())
