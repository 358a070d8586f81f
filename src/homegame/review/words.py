"""A decision in words that a casual player understands."""

import re
from math import floor, log10

from homegame.history import Record
from homegame.review.last_bets import is_shove
from homegame.review.naming import holding, symbols
from homegame.review.price import Price
from homegame.review.reading import has_the_nuts
from homegame.review.results import Basis, MoveKind, ReviewedDecision
from homegame.review.turns import DISCARDS, RAISES, Turn, most_at_stake, round_so_far
from homegame.review.weighing import MIXED, Weighing, boldness
from homegame.rules import Event, Move
from homegame.solver.spot import is_holdem
from homegame.table.how_to_play import listed
from homegame.table.retelling import money_of
from homegame.table.text import counted, sentence

WHEN = {
    "pre-flop": "before the flop",
    "deal": "after the deal",
    **{name: f"on the {name}" for name in ("flop", "turn", "river")},
}
# Each move as a label, as something done, and as something that might have been.
FORMS = {
    "fold": ("Fold", "folded", "folding"),
    "check": ("Check", "checked", "checking"),
    "call": ("Call {}", "called {}", "calling"),
    "bring-in": ("Bring in for {}", "brought in for {}", "bringing in"),
    "bet": ("Bet {}", "bet {}", "betting {}"),
    "raise": ("Raise to {}", "raised to {}", "raising to {}"),
    "all-in": ("All-in for {}", "went all-in for {}", "going all-in"),
    "stand pat": ("Stand pat", "stood pat", "standing pat"),
    "discard": ("Discard {}", "threw away {}", "throwing away {}"),
}
LABEL, DONE, DOING = range(3)
AHEAD, FAR_AHEAD, BEHIND = 0.55, 0.85, 0.35
EVEN = 0.01  # two shares that are this near may read the same


def kind_of(turn: Turn, move: Move) -> MoveKind:
    view = turn.view
    if turn.event.kind in DISCARDS:
        return "discard"
    if move.kind == "raise":
        return "raise" if any(view.bets) and not view.completes else "bet"
    return "fold" if move.kind == "fold" else "call" if view.to_call else "check"


def roughly(chips: float) -> int:
    """To two figures, since no cost is known better than that."""
    places = min(1 - floor(log10(max(chips, 1))), 0)
    return max(round(round(chips, places)), 1) if chips > 0 else 0


def percent(share: float) -> str:
    return "under 1%" if share < 0.005 else "over 99%" if share > 0.995 else f"{share:.0%}"


def about(share: float) -> str:
    return "about " * (0.005 <= share <= 0.995) + percent(share)


def in_brief(names: list[str]) -> str:
    return f"{len(names)} players" if len(names) > 3 else listed(names)


class Words:
    def __init__(self, record: Record, turn: Turn) -> None:
        self.turn, self.view, self.names = turn, turn.view, record.players
        self.money = money_of(record)

    def say(self, move: Move, form: int, price: Price | None = None) -> str:
        turn, view = self.turn, self.view
        kind: str = kind_of(turn, move)
        if kind == "discard":
            count = len(move.cards) if turn.knows_cards else turn.event.amount
            cards = counted(count, "card")
            if turn.knows_cards:
                cards = symbols(sorted(move.cards, reverse=True))
            return FORMS["discard" if count else "stand pat"][form].format(cards)
        amount = move.amount
        if kind == "call":
            kind, amount = "bring-in" if view.brings_in else kind, price.to_call if price else 0
        elif move.kind == "raise":
            if move == turn.move:
                amount = turn.event.amount
            elif amount == most_at_stake(view):
                amount = max(amount, view.min_raise_to or 0)
            if amount >= view.stacks[turn.seat] + view.bets[turn.seat]:
                kind, amount = "all-in", view.stacks[turn.seat] + view.bets[turn.seat]
        return FORMS[kind][form].format(self.money(amount))

    def label(self, move: Move, price: Price) -> str:
        return self.say(move, LABEL, price)

    def situation(self) -> str:
        view = self.view
        street = view.game.streets[view.street]
        when = WHEN.get(street.name) or f"{'after the' if street.draw else 'on'} {street.name}"
        if self.turn.event.kind == "discard":
            when = f"at the {street.name}"
        cards = "unknown cards" if None in view.hole else holding(view)
        had = sentence(f"{when}{self.position()} you had {cards}")
        return f"{had} {re.sub('^you ', 'You ', self.betting())}.".removesuffix(" .")

    def position(self) -> str:
        view, seat = self.view, self.turn.seat
        if view.street or view.game.opens == "cards" or view.drawing:
            return ""
        for post in reversed(view.posts):
            if post.seat == seat and post.kind in ("small blind", "big blind", "straddle"):
                return f", in the {post.kind},"
        return ", on the button," * (seat == view.players - 1)

    def betting(self) -> str:
        """The last two bets, and what the others have done since."""
        view, events = self.view, round_so_far(self.view)
        if view.drawing:
            return ""
        bets = [at for at, event in enumerate(events) if event.kind in RAISES][-2:]
        since = events[bets[-1] + 1 :] if bets else events
        callers = [self.names[event.seat or 0] for event in since if event.kind == "call"]
        called = f"{in_brief(callers)} called" if callers else ""
        if bets:
            return in_brief([*(self.bet(events[at]) for at in bets), *filter(None, [called])])
        if view.to_call or not view.street:
            return called or "Nobody had come in yet"
        checked = [self.names[event.seat or 0] for event in events if event.kind == "check"]
        first = f"{in_brief(checked)} checked" if checked else "You were first to act"
        return f"{first}, with {self.money(view.pot)} in the pot"

    def bet(self, event: Event) -> str:
        who = "you" if event.seat == self.turn.seat else self.names[event.seat or 0]
        did = FORMS["all-in" if event.all_in else event.kind][DONE].format(self.money(event.amount))
        return f"{who} {did}" + f" into {self.money(event.pot - event.chips)}" * (not event.price)

    def judgement(self, decision: ReviewedDecision, weighing: Weighing, price: Price) -> str:
        played, best = weighing.played, weighing.best
        did = f"You {self.say(played.move, DONE, price)}."
        other = self.say(best.move, DOING)
        if not self.turn.knows_cards:
            return f"{did} Your cards are not in the history, so it cannot be judged."
        by = self.money(decision.rough_cost)
        if decision.verdict == "mistake":
            better = "was probably better" if decision.estimate else "was better"
            return f"{did} {sentence(f'{other} {better}, by about {by} on average')}"
        if decision.verdict == "close":
            maybe = f"{other} may have been better, by about {by}, but not clearly"
            return f"{did} {sentence(maybe)}"
        who = "The solver does" if weighing.basis == "solver" else "The bots do"
        if decision.verdict == "unjudged":
            if best is not played and best.chance:
                return f"{did} The bots prefer {other}; what the difference costs is not known."
            return did
        if played.chance and played.chance >= MIXED and weighing.trusts_chances:
            often = "too" if played.chance > 0.9 else f"{played.chance:.0%} of the time"
            return f"{did} {who} that {often}."
        is_call = played.move.kind == "call" and price.to_call
        if weighing.basis == "odds" and is_call and self.view.min_raise_to:
            is_clear = (played.value or 0) > played.doubt
            return f"{did} That was {'better' if is_clear else 'no worse'} than folding."
        return f"{did} That was fine."

    def reason(self, decision: ReviewedDecision, weighing: Weighing, price: Price) -> str:
        equity, needed = decision.equity, decision.needed
        if equity is None:
            return f"A call needed to win {percent(needed)} of the time." if needed else ""
        played, best = weighing.played.move, weighing.best.move
        wins = f"would win {about(equity)}"
        if played.kind == "discard":
            gain = (weighing.cost or 0) / decision.pot
            instead = f", and the other {about(equity + gain)}" * (decision.verdict != "good")
            return f"Your way {wins} of the time{instead}."
        against = ""
        if price.waiting:
            rivals = in_brief([self.names[seat] for seat in price.rivals])
            against = f" against {rivals}, with {len(price.waiting)} more to act"
        is_mistake = decision.verdict == "mistake"
        if has_the_nuts(self.view):
            ties = ": at worst you would have shared the pot" * (equity < 0.995)
            more = is_mistake and played.kind != "fold" and boldness(best) > boldness(played)
            return f"No hand could beat yours{ties}." + " Worse ones would have paid more." * more
        kinds = {played.kind, best.kind if is_mistake else played.kind}
        if not needed or self.view.brings_in or "raise" in kinds:
            odds, needed = f"Your hand {wins} of the time{against}.", 0
        else:
            need = f"a call needed to win {percent(needed)} of the time"
            if decision.icm and decision.icm.needed > needed + 0.01:
                need = f"a call needed to win {percent(decision.icm.needed)} of the time"
                need = f"with the prizes at stake, {need}, not {percent(needed)}"
                needed = decision.icm.needed
            odds = sentence(f"{need}, and your hand {wins}{against}")
        if is_mistake and (why := self.why(played, best, equity)):
            return f"{odds} {why}"
        if needed and decision.verdict != "unjudged":
            right = played if decision.verdict == "good" else best
            but = self.despite_the_price(right, equity - needed, price, decision.basis)
            return f"{odds} {but}".strip()
        return odds

    def despite_the_price(self, right: Move, spare: float, price: Price, basis: Basis) -> str:
        """Why a call or a fold is right where the two figures say otherwise."""
        is_last = self.view.street == len(self.view.game.streets) - 1 or not price.behind
        if right.kind == "fold" and spare > -EVEN and not is_last:
            return "But with more betting to come, such a hand seldom collects all of that."
        if right.kind == "fold" and spare > EVEN:
            if price.waiting:
                return "But someone behind you may have a better hand."
            if basis != "odds":
                return "But a sound player bets here with fewer hands that you beat than most do."
        if right.kind == "call" and spare < -EVEN:
            if not is_last:
                return "But it can win much more when it improves."
            if basis != "odds":
                return "But a sound player bluffs here more than most people do."
        return ""

    def why(self, played: Move, best: Move, equity: float) -> str:
        view = self.view
        if played.kind == "fold" and not view.to_call:
            return "It cost nothing to stay in."
        if "raise" not in (played.kind, best.kind):
            return ""
        if played.kind == "fold":
            if equity > AHEAD or not view.street:
                return "That is too good a hand to give up."
            return "A raise would often have made a better hand fold."
        if not view.street and played.kind == "call":
            if view.all_in:
                return "A raise would have shut the others out, or made them pay."
            return "A raise would have won the pot at once, or built it with a good hand."
        if not view.street and played.kind == "raise" and best.kind != "raise":
            return "It is not strong enough to raise: the hands that go on mostly beat it."
        if boldness(best) > boldness(played):
            if equity > AHEAD:
                return "You were probably ahead, and worse hands would have paid more."
            return "More pressure would often have made a better hand fold."
        if equity > FAR_AHEAD and not is_shove(view, played.amount):
            return "With a hand that strong, it paid to keep the worse ones in."
        if equity < BEHIND:
            return "As a bluff, it would not work often enough for what it risked."
        return "Putting in that much mostly makes worse hands fold and better ones stay."

    def assumptions(self, decision: ReviewedDecision, price: Price) -> list[str]:
        view, notes = self.view, []
        if decision.equity is None:
            return []
        if not is_holdem(view.game):
            notes.append(
                "This is a rough estimate: the more a player has bet, the better his hand is taken"
                " to be, with some bluffs."
            )
        if len(price.layers) > 1:
            notes.append("The equity is over the main pot and the side pots, each by its size.")
        if decision.verdict == "unjudged" and decision.basis == "none":
            notes.append("It would take the solver to judge this check or bet.")
        return notes
