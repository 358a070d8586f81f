"""What `easy`, `medium` and `hard` have in common."""

from abc import ABC, abstractmethod

from homegame.bots.families import Family, family_of
from homegame.bots.simple import Caller
from homegame.bots.simulation.betting import choose_bet
from homegame.bots.simulation.discarding import choose_discards
from homegame.bots.simulation.skills import Skill
from homegame.rules import Move, View


class Level(Caller, ABC):
    """Plays a family's games by its own rules, and any other by simulation, with its `skill`."""

    skill: Skill

    def throw(self, view: View) -> list[int]:
        if family := family_of(view.game):
            return self.throw_by_rule(view, family)
        return choose_discards(view, self.skill, self.rng)

    def bet(self, view: View) -> Move:
        if family := family_of(view.game):
            return self.bet_by_rule(view, family)
        return choose_bet(view, self.skill, self.rng)

    @abstractmethod
    def throw_by_rule(self, view: View, family: Family) -> list[int]: ...

    @abstractmethod
    def bet_by_rule(self, view: View, family: Family) -> Move: ...
