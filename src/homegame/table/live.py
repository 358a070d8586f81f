"""The hand on the table."""

from functools import cached_property
from random import Random
from typing import Literal

from msgspec import Struct

from homegame.rules import Event, Hand
from homegame.table.awards import awards_of
from homegame.table.fair.pack import Pack
from homegame.table.past import PastHand
from homegame.table.retelling import record_from
from homegame.table.seen import SeenCards
from homegame.table.story import Deal, Holding, Play, Result, Turn, pot_rows


class Step(Struct, frozen=True, array_like=True):
    """One call to the engine. `amount` is a raise's total, a run's times or a shower's seat."""

    kind: Literal["fold", "forfeit", "call", "raise", "discard", "run", "show"]
    amount: int = 0
    cards: tuple[int, ...] = ()


class LiveHand(Struct, dict=True):
    """What is stored is the deal and the steps. The engine's hand is played again from them."""

    deal: Deal
    packs: list[Pack]
    steps: list[Step] = []
    told: int = 0  # how much of the log the table has seen: an all-in comes street by street
    ahead: dict[int, tuple[Literal["check/fold", "call"], int]] = {}  # by seat, with its price
    unseen: list[int] = []  # players whose device may not see this hand, so it is played for them
    waiting_discard: Step | None = None
    reshuffle: Pack | None = None
    turn: Turn | None = None
    odds: list[float | None] | None = None
    side_odds: list[list[float | None]] = []
    odds_due: int | None = None  # how much had been told when they were last asked for
    all_in_at: int | None = None  # and when they first were
    expected: list[float] | None = None  # what each seat would win on average, once all-in
    result: Result | None = None

    def __post_init__(self) -> None:
        self.players = [dealt.player for dealt in self.deal.players]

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
    def log(self) -> list[Event]:
        """What the table has seen of the engine's log."""
        return self.hand.log[: self.told]

    @cached_property
    def seen(self) -> SeenCards:
        seen = SeenCards(self.hand, self.packs, self.log)
        if self.result and self.result.rabbit:
            seen.hunt_the_rabbit()
        return seen

    @property
    def own_cards(self) -> list[Holding]:
        return self.seen.own_cards()

    @property
    def holdings(self) -> list[Holding]:
        return [] if self.is_void else self.seen.holdings()

    def take(self, step: Step, reshuffle: Pack | None = None) -> None:
        take_step(self.hand, step, reshuffle)
        self.steps.append(step)
        if reshuffle:
            self.packs.append(reshuffle)

    def new_reshuffle(self, cards: list[int], rng: Random) -> Pack:
        name, first = f"{self.deal.nth}.{len(self.packs)}", self.packs[0]
        secret = rng.randbytes(32)
        return Pack(name, secret, bytes(cards), curve=first.curve, unproved=first.unproved)

    def tell(self, count: int | None = None) -> None:
        """Let the table see the first `count` events, or all of them."""
        log = self.log
        log += self.hand.log[self.told : count]
        self.told = len(log)

    def play_without_log(self) -> Play:
        result = self.result
        if result and result.void:
            return Play([], [], result=result)
        hand, (openings, rings) = self.hand, self.seen.proof()
        pots = hand.pots
        awards = awards_of(hand.game, result, pots, self.log, hand.players) if result else []
        rows = pot_rows(pots, result is not None) if pots else []
        turn, odds, side_odds = self.turn, self.odds, self.side_odds
        return Play([], rows, turn, odds, result, openings, side_odds, awards, [], rings)

    def as_past(self) -> PastHand:
        assert self.result
        log, pots = ([], []) if self.is_void else (self.log, self.hand.pots)
        openings, rings = ([], []) if self.is_void else self.seen.proof()
        record = record_from(self.deal, log, pots, self.holdings, self.result)
        return PastHand.of(
            self.deal, record, self.result, self.packs, openings, self.holdings, rings
        )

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
