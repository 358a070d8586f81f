"""The middle level: a sound regular, who plays position, ranges and pot odds, and bluffs some."""

from homegame.bots.abstraction.spots import Aggression, aggression_of, depth_of, price_of
from homegame.bots.families import Family
from homegame.bots.level import Level
from homegame.bots.moves import CALL, check_or_fold, raise_by
from homegame.bots.simulation.skills import MEDIUM
from homegame.rules import Move, View

# The share of hands to open with, by the number of players still to act.
OPENS = (0.45, 0.5, 0.42, 0.28, 0.21, 0.17, 0.15, 0.13, 0.12, 0.11)
GOOD_DRAW = 0.17
# In draw it goes by the old book: jacks or better, or a good draw, to open or to stay.
JACKS = 0.793


class Medium(Level):
    skill = MEDIUM

    def throw_by_rule(self, view: View, family: Family) -> list[int]:
        ahead, hits = family.rate(view)
        if hits >= GOOD_DRAW and ahead < 0.75:
            return family.abstraction.discards(view, 1)
        return family.plain_discards(view.hole)

    def bet_by_rule(self, view: View, family: Family) -> Move:
        aggression = aggression_of(view)
        ahead, hits = family.rate(view)
        if view.game.blinds[1] and not view.street:
            return self.against_blinds(view, aggression, max(ahead, 3.8 * hits))
        if not view.street and ahead < JACKS and hits < GOOD_DRAW:
            return CALL if price_of(view) < 0.15 else check_or_fold(view)
        if view.to_call:
            return self.answer(view, family, aggression, ahead, hits)
        return self.lead(view, family, aggression, ahead, hits)

    def against_blinds(self, view: View, aggression: Aggression, ahead: float) -> Move:
        top, price, depth = 1 - ahead, price_of(view), depth_of(view)
        heads_up = view.players == 2
        if not aggression.raises:
            behind = min(len(view.in_hand) - 1 - aggression.callers, len(OPENS) - 1)
            opens = 0.75 if heads_up and view.to_call else OPENS[max(behind, 0)]
            if top < opens * (0.6 if aggression.callers or not view.to_call else 1):
                return raise_by(view, 10 if depth < 4 else 0.7)
            cheap = aggression.callers and top < (0.6 if price < 0.2 else 1.3 * opens)
            return CALL if cheap else check_or_fold(view)

        # Put the raiser on a range, and go on with the part of it that the price allows.
        theirs = (0.7 if heads_up else 0.26) * (0.55 if view.game.limit else 0.3) ** (
            aggression.raises - 1
        )
        if not depth:
            theirs = max(theirs, min(0.5, 4 * view.game.min_bet / view.pot))
        goes_on = theirs * _clamp(9 * (0.5 - price), 0.1, 3.5) * (1 if heads_up else 0.75)
        if top < max(min(0.22 * theirs, goes_on), 0.01):
            return raise_by(view, 10 if depth < 2.5 else 0.9)
        if top < max(goes_on, 0.026) or price < 0.15:
            light = aggression.raises == 1 and depth > 6 and self.rng.random() < 0.07
            return raise_by(view, 0.9) if light else CALL
        return check_or_fold(view)

    def lead(
        self, view: View, family: Family, aggression: Aggression, ahead: float, hits: float
    ) -> Move:
        """Nobody has bet."""
        rivals = len(view.in_hand) - 1
        if not rivals:
            return CALL
        last_to_act = view.seat == view.in_hand[-1]
        chance = _beats(ahead, _shown(view, family, aggression)) ** rivals
        if chance > (0.62 if last_to_act else 0.68) - 0.06 * view.game.limit:
            trap = chance > 0.93 and not last_to_act and self.rng.random() < 0.2
            return CALL if trap else raise_by(view, 0.66)

        bluffs = 0.5 if hits >= GOOD_DRAW else 0.0
        if chance < 0.35:
            bluffs += 0.1 + 0.08 * last_to_act + 0.25 * (aggression.leader == view.seat)
        return raise_by(view, 0.66) if self.rng.random() < bluffs / rivals**1.5 else CALL

    def answer(
        self, view: View, family: Family, aggression: Aggression, ahead: float, hits: float
    ) -> Move:
        """Weigh the hand against a range of value bets and bluffs, and that against the price."""
        price, depth = price_of(view), depth_of(view)
        raises = max(aggression.raises, 1)
        narrowing = (0.25 + 1.3 * price) ** (1 / raises**1.2)
        floor = 1 - (1 - _shown(view, family, aggression)) * (1 - narrowing)
        bluffs = 0.8 * price / (1 if view.game.limit else raises)
        chance = (1 - bluffs) * _beats(ahead, floor) + bluffs * min(1, ahead / 0.55)
        chance **= 1 + 0.5 * aggression.callers + 0.15 * (len(view.in_hand) - 2)
        if chance > 0.76:
            return raise_by(view, 0.8)
        if hits >= GOOD_DRAW and aggression.raises == 1 and depth > 2 and self.rng.random() < 0.12:
            return raise_by(view, 0.8)

        to_come = view.street < len(view.game.streets) - 1
        # A draw that hits wins more than is in the pot now, and any hand may improve.
        improves = (1.4 if depth else 1.0) * hits + 0.09 * to_come
        too_cheap_to_fold = ahead > 0.3 + 1.6 * price
        worth_it = too_cheap_to_fold or chance + (1 - chance) * improves >= price
        return CALL if worth_it else check_or_fold(view)


def _shown(view: View, family: Family, aggression: Aggression) -> float:
    """The share of weakest hands that the rounds before have ruled out."""
    return min(max(1 - 0.8**aggression.earlier_raises, family.ruled_out(view)), 0.9)


def _beats(ahead: float, floor: float) -> float:
    """How much of a range a hand beats, if the range is everything above `floor`."""
    return max(0.0, ahead - floor) / (1 - floor)


def _clamp(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)
