"""One hand as plain facts. Every reader makes a record, and every writer starts from one."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from operator import add, sub
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from homegame.history.amounts import to_text
from homegame.rules import Event, Hand, Post, Pot, Variant, View
from homegame.rules.log import added_up
from homegame.rules.records import FORCED_BETS

Cards = Sequence[int | None]
LIVE_POSTS = ("small blind", "big blind", "straddle", "post")
ANY_CURRENCY = "¤"  # the sign for money whose currency is not known


class SideBet(Struct, frozen=True):
    """A payment from one seat to another, made after the pots. None is a player not dealt in."""

    name: str
    payer: int | None
    payee: int | None
    amount: int


class Record(Struct, omit_defaults=True):
    """A hand, as far as one reader may know it.

    Lists by seat start left of the button. Amounts are whole chips, and an unknown card is None.
    """

    game: Variant
    stacks: Sequence[int]  # at the start
    events: Sequence[Event] = ()
    posts: Sequence[Post] | None = None  # as they were due; if None, as the events show them paid
    holes: Sequence[Cards] = ()  # at the end, with any drawn cards last
    discards: Sequence[Cards] = ()
    pots: Sequence[Pot] = ()  # a finished hand with none was carried over
    finished: bool = True
    carried: int = 0  # from the hand before, or added by the site
    side_bets: Sequence[SideBet] = ()

    names: Sequence[str] = ()
    hero: int | None = None  # the seat whose history this is
    number: str = ""
    time: datetime | None = None
    zone: str = ""  # the abbreviation that goes with a naive time
    table: str = ""
    seats: Sequence[int] = ()  # the numbers on the table, from 1
    seat_count: int = 0
    button: int = 0  # a number on the table; if 0, the last seat's
    tournament: str = ""  # its number and buy-in, such as "17, $5+$0.50 USD"
    level: int = 0
    decimals: int = 0  # 2 where a chip is a cent
    currency: str = ""  # a symbol

    # What only other sites' histories have.
    venue: str = ""
    rake: int = 0  # with any jackpot and other fees
    collected: Sequence[int] | None = None  # from the pots, after rake
    cash_outs: Sequence[tuple[int, int]] = ()  # a seat, and what the site paid for its all-in hand
    betting_cap: int = 0  # the most that anyone may put in
    unknown_stacks: Sequence[int] = ()  # seats
    withheld: Sequence[int] = ()  # seats that neither showed nor mucked at an undecided showdown
    section: str = ""  # the hand's name in a PHH file
    fields: dict[str, Any] | None = None  # all of its PHH fields

    dealt: Sequence[Cards] = ()  # every card that each seat was given, in that order
    rake_inferred: bool = False  # the file does not state it, but it is missing from the winnings
    # Each seat whose tournament ended with this hand, its place, and any prize, such as "$12.50".
    finishes: Sequence[tuple[int, int, str]] = ()
    # A game has one kind of betting, so such a hand is played as no-limit, which allows it all.
    pot_limit_pre_flop: bool = False

    @property
    def players(self) -> list[str]:
        """Each seat's name, or "p1", "p2"... for those that have none."""
        names = self.names or [""] * len(self.stacks)
        return [name or f"p{seat + 1}" for seat, name in enumerate(names)]

    @property
    def forced_bets(self) -> Sequence[Post]:
        if self.posts is not None:
            return self.posts
        posts, blind = [], self.game.blinds[1]
        for event in self.events:
            if event.kind in FORCED_BETS and event.seat is not None:
                blind <<= event.kind == "straddle"
                short = event.all_in and event.kind in ("big blind", "straddle")
                due = max(blind, event.amount) if short else event.amount
                posts.append(Post(event.kind, event.seat, due))
        return posts

    @property
    def log(self) -> Sequence[Event]:
        """The events, with their prices and chips even if they were given without."""
        if not self.events or self.events[-1].pot:
            return self.events
        live: Counter[int] = Counter()
        for post in self.forced_bets:
            live[post.seat] += post.amount * (post.kind in LIVE_POSTS)
        price = max(live.values(), default=0) or self.game.bring_in
        return added_up(list(self.events), list(self.stacks), self.carried, price)

    @property
    def folds_for_free(self) -> bool:
        """Whether someone folded who owed nothing, or the bring-in, as one does who leaves."""
        opened = not self.game.bring_in
        for event in self.log:
            if event.kind == "fold" and (event.bet >= event.price or not opened):
                return True
            opened = opened or event.kind in ("bring-in", "bet", "raise", "call")
        return False

    @property
    def won(self) -> list[int]:
        """What each seat took from the pots, before rake."""
        won = [0] * len(self.stacks)
        for pot in self.pots:
            for win in pot.wins:
                won[win.seat] += win.amount
        return won

    @property
    def paid(self) -> list[int]:
        """What each seat put in, less any uncalled bet."""
        paid = [0] * len(self.stacks)
        for event in self.log:
            if event.seat is not None:
                paid[event.seat] += event.chips
        return paid

    @property
    def results(self) -> list[int]:
        """What each seat gained or lost, after rake, cash-outs and side bets."""
        return self.after_payouts(list(map(sub, self.won, self.paid)))

    def after_payouts(self, payoffs: list[int]) -> list[int]:
        """The engine's payoffs, changed by what the site really paid and by side bets."""
        if self.collected is not None or self.cash_outs:
            won = self.won
            taken = list(self.collected or won)
            for seat, amount in self.cash_outs:
                taken[seat] = amount
            payoffs = list(map(add, map(sub, payoffs, won), taken))
        return self.after_side_bets(payoffs)

    def after_side_bets(self, amounts: list[int]) -> list[int]:
        for bet in self.side_bets:
            if bet.payer is not None:
                amounts[bet.payer] -= bet.amount
            if bet.payee is not None:
                amounts[bet.payee] += bet.amount
        return amounts

    def hole(self, seat: int) -> list[int | None]:
        """A seat's cards at the end, as far as they are known."""
        cards = list(self.holes[seat]) if self.holes else []
        return cards + [None] * (self.game.hole_cards - len(cards))

    def seen_by(self, seat: int | None) -> "Record":
        """The hand with no cards but this seat's and those that were turned up."""

        def own(cards: Sequence[Cards]) -> list[Cards]:
            return [held if each == seat else [] for each, held in enumerate(cards)]

        holes, discards, dealt = own(self.holes), own(self.discards), own(self.dealt)
        return replace(self, holes=holes, discards=discards, dealt=dealt, hero=seat, fields=None)

    def money(self, chips: int) -> str:
        return self.currency + to_text(chips, self.decimals)


def record_of(hand: Hand | View, **facts: Any) -> Record:
    """Record a `Hand` with everyone's cards, or a `View` with only those that its seat has seen.

    `facts` are further fields of the record, such as `names` and `number`.
    """
    seats = range(hand.players)
    holes: list[Cards] = [[] for _ in seats]
    discards: list[Cards] = [[] for _ in seats]
    dealt: list[Cards] = [[] for _ in seats]
    views = [hand.view(seat) for seat in seats] if isinstance(hand, Hand) else [hand]
    for view in views:
        if view.seat is not None:
            holes[view.seat], discards[view.seat] = view.hole, view.discards
            dealt[view.seat] = view.dealt
    if isinstance(hand, View):
        facts.setdefault("hero", hand.seat)
    return Record(
        hand.game,
        hand.starting_stacks,
        hand.log,
        posts=hand.posts,
        holes=holes,
        discards=discards,
        dealt=dealt,
        pots=hand.pots,
        finished=hand.phase == "over",
        carried=sum(hand.payoffs) + hand.pot + hand.carried,
        **facts,
    )
