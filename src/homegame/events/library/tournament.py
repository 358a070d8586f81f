"""A tournament of any size, whose tables are balanced and broken as the room's are."""

from homegame.events import commands as c
from homegame.events.entrant import Entrant
from homegame.events.library.arguments import yes_or_no
from homegame.events.library.game import Game, Standing
from homegame.events.state import State
from homegame.events.tournament.scoreboard import Scoreboard, placing_of, scoreboard
from homegame.table.text import Refused


class Tournament(Game):
    IS_TOURNAMENT = True

    def sit(self, name: str) -> None:
        """Enter for `buy_in`. The seat is drawn."""
        self._sit(name, None, None)

    def rebuy(self, name: str) -> None:
        """A rebuy or a re-entry, for one who has no chips."""
        self._as(name, c.Rebuy(self._player(name).bought))

    def add_on(self, name: str) -> None:
        self._as(name, c.AddOn())

    def next_level(self) -> None:
        """End the level or the break now. A level that has a break leads to that."""
        if self._state.status != "playing":
            raise Refused("No level is being played.")
        self._decree(end_the_level)

    def propose_deal(self, name: str) -> None:
        """Once the hand in play is over, there is an `offer` by ICM for all to answer."""
        self._as(name, c.ProposeDeal())

    def answer_deal(self, name: str, agreed: bool = True) -> None:
        if not self.offer:
            raise Refused("No deal is on offer.")
        self._as(name, c.AnswerDeal(self._state.progress.offers, yes_or_no(agreed)))

    @property
    def offer(self) -> dict[str, int]:
        """What each would take by the deal that is waiting for answers, if there is one."""
        state, offer = self._state, self._state.progress.offer
        amounts = offer.amounts if offer and state.status == "playing" else {}
        return {state.players[player].name: amount for player, amount in amounts.items()}

    @property
    def prizes(self) -> list[int]:
        """By place, as the pool stands."""
        return list(self._state.census.prizes)

    def at_stake(self, name: str) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
        """The prizes, and the chips of those who are not in the latest hand at a player's table."""
        return self._event.at_stake(self._state.table_of(self._player(name)))

    @property
    def scoreboard(self) -> Scoreboard:
        return scoreboard(self._state)

    def _standing(self, player: Entrant) -> Standing:
        placing = placing_of(self._state, player)
        return super()._standing(player)._replace(place=placing.place, prize=placing.prize)


def end_the_level(state: State) -> None:
    state.progress.level_ends = state.clock
    state.progress.kept.clear()
