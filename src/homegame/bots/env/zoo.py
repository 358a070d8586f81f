"""A PettingZoo environment: one hand an episode, with an action mask in each observation."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from homegame.bots.env.encoding import SIZES
from homegame.bots.env.tables import Step, Tables
from homegame.deck.notation import card_text
from homegame.rules import Variant


def env(
    game: str | Variant = "nlhe",
    seats: int = 2,
    stack: int | Sequence[int] = 100,
    render_mode: str | None = None,
    *,
    sizes: Sequence[float] = SIZES,
) -> Any:
    """`player_0` sits left of the button. Rewards are in big blinds."""
    return OrderEnforcingWrapper(PokerEnv(game, seats, stack, render_mode, sizes))


class PokerEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {
        "name": "homegame_v0",
        "render_modes": ["human", "ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: str | Variant,
        seats: int,
        stack: int | Sequence[int],
        render_mode: str | None,
        sizes: Sequence[float] = SIZES,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "human", "ansi"):
            raise ValueError(f'render_mode is "human", "ansi" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.table = table = Tables(game, 1, seats, stack, sizes=sizes)
        self.encoding = table.encoding
        most = seats * self.encoding.deepest
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.action_spaces = {
            agent: spaces.Discrete(table.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                # No chip count is above the seats' stacks together, and each raise costs a blind.
                observation=spaces.Box(0, most, (table.features,), np.float32),
                action_mask=spaces.Box(0, 1, (table.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.agents = list(self.possible_agents)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._take(self.table.reset(seed))

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self._take(self.table.step([action], deal_again=False))

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = self.latest.masks[0] * np.int8(seat == self.latest.actors[0])
        return {"observation": self.table.observe(0, seat), "action_mask": mask}

    def render(self) -> str | None:
        """The table as a spectator sees it. In "human" mode it is printed, also after each move."""
        view = self.table.hand(0).view(None)
        boards = " ".join(f"[{card_text(board)}]" for board in view.boards)
        shown = f"  showing {list(map(card_text, view.shown))}" * any(view.shown)
        line = f"board {boards}  pot {view.pot}  stacks {view.stacks}{shown}"
        if self.render_mode != "human":
            return line
        print(line)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _take(self, step: Step) -> None:
        self.latest = step
        self.agent_selection = self.agents[max(step.actors[0], 0)]
        self.terminations = dict.fromkeys(self.agents, bool(step.done[0]))
        # Chips change hands only at the end, so there is never an earlier reward to add.
        self.rewards = dict(zip(self.agents, step.rewards[0].tolist(), strict=True))
        self._cumulative_rewards = dict(self.rewards)
        if self.render_mode == "human":
            self.render()
