"""The gentlest level: a beginner, who looks at its own cards and little else.

It limps in too often, chases any draw, hates to fold a pair, and bets big only with the goods.
"""

from homegame.bots.abstraction.spots import price_of
from homegame.bots.families import Family
from homegame.bots.level import Level
from homegame.bots.moves import CALL, check_or_fold, raise_by
from homegame.bots.simulation.skills import EASY
from homegame.rules import Move, View


class Easy(Level):
    skill = EASY

    def throw_by_rule(self, view: View, family: Family) -> list[int]:
        if family.rate(view)[1]:
            return family.abstraction.discards(view, 1)
        thrown = family.plain_discards(view.hole)
        keeps_a_kicker = len(thrown) >= 3 and self.rng.random() < 0.4
        return family.abstraction.discards(view, len(thrown) - 1) if keeps_a_kicker else thrown

    def bet_by_rule(self, view: View, family: Family) -> Move:
        ahead, hits = family.rate(view)
        feels = ahead + self.rng.gauss(0, 0.07) * (ahead < 0.97)
        if not view.to_call:
            if feels > 0.82 or self.rng.random() < 0.04:
                return raise_by(view, 0.9 if ahead > 0.93 else 0.4)
            return CALL
        if ahead > 0.95 and self.rng.random() < 0.55:
            return raise_by(view, 0.6)

        price = price_of(view)
        if not view.street and view.to_call <= view.game.min_bet:
            return CALL if max(feels, 4 * hits) > 0.3 else check_or_fold(view)
        scared = 0.42 + 0.3 * price + 4 * max(0, price - 0.39)
        return CALL if feels > scared or (hits and price < 0.36) else check_or_fold(view)
