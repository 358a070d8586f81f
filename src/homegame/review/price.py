"""What a call costs, what it can win, and from whom."""

from dataclasses import dataclass

from homegame.rules import View


@dataclass(frozen=True, slots=True)
class Layer:
    """A pot that the actor can win, as it will be once he has called."""

    amount: int
    rivals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Price:
    to_call: int
    layers: list[Layer]
    rivals: tuple[int, ...]  # those who have met the bet, or are all-in for less
    waiting: tuple[int, ...]  # the others in the hand, who may yet fold
    behind: int  # the most that can still be bet against the actor after a call

    @property
    def total(self) -> int:
        return sum(layer.amount for layer in self.layers)

    @property
    def pot(self) -> int:
        return self.total - self.to_call

    @property
    def needed(self) -> float | None:
        return self.to_call / self.total if self.to_call else None


def staked(view: View) -> list[int]:
    """What each seat has put in that others must match to win. Dead chips are for anyone."""
    stakes = [0] * view.players
    for event in view.log:
        if event.seat is not None and event.kind != "dead":
            stakes[event.seat] += event.chips
    return stakes


def price_of(view: View) -> Price:
    seat, stakes, stacks, bets = view.actor or 0, staked(view), view.stacks, view.bets
    to_call = view.to_call if view.phase == "betting" else 0
    dead, met = view.pot - sum(stakes), bets[seat] + to_call
    stakes[seat] += to_call
    others = [each for each in view.in_hand if each != seat]
    rivals = [each for each in others if bets[each] >= met or not stacks[each]] or others

    # Only an all-in makes a side pot: whoever has chips left can still match the rest.
    own = stakes[seat] if stacks[seat] == to_call else max(stakes)
    caps = {each: own if stacks[each] else min(stakes[each], own) for each in rivals}
    layers, floor = [], 0
    for cap in sorted({*caps.values(), own}):
        amount = sum(min(stake, cap) - min(stake, floor) for stake in stakes) + dead
        layers.append(Layer(amount, tuple(each for each in rivals if caps[each] >= cap)))
        floor, dead = cap, 0
    # A blind that is all-in for less gives back the part of a call that nobody matches.
    unmatched = min(max(stakes[seat] - max(stakes[:seat] + stakes[seat + 1 :]), 0), to_call)
    waiting = tuple(each for each in others if each not in rivals)
    if unmatched and not waiting:
        layers[-1] = Layer(layers[-1].amount - unmatched, layers[-1].rivals)
        to_call -= unmatched
    deepest = max((stacks[each] + bets[each] - met for each in others), default=0)
    behind = max(min(stacks[seat] - view.to_call, deepest), 0)
    return Price(to_call, [each for each in layers if each.amount], tuple(rivals), waiting, behind)
