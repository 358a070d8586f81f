"""Hold'em and classic draw by name, each with only the settings that it has.

They borrow the catalogue's checked streets, so that making one for each hand costs little.
"""

from __future__ import annotations

import cython

from homegame.rules.catalogue import game

if not cython.compiled:
    from collections.abc import Sequence
    from typing import Literal

    from homegame.rules.variant import Betting, CapLifted, Variant

HOLDEM, DRAW = game("nlhe"), game("draw")
SHARED_SETTINGS = (
    *("blinds", "betting", "ante", "min_bet", "big_bet", "cap", "cap_lifted"),
    *("straddle", "bomb_pot", "free_fold", "muck_all_in"),
)


class Holdem(Variant):
    """Texas hold'em for 2 to 10 players."""

    ARGUMENTS = (*SHARED_SETTINGS, "big_blind_ante", "run_it_twice")

    def __init__(
        self,
        blinds: Sequence[int] = (1, 2),
        betting: Betting = "no-limit",
        ante: int = 0,
        *,
        big_blind_ante: int = 0,
        run_it_twice: bool = False,
        min_bet: int | None = None,
        big_bet: int | None = None,
        cap: int | None = 4,
        cap_lifted: CapLifted = "two dealt in",
        straddle: Literal["dead", "live"] = "dead",
        bomb_pot: int = 0,
        free_fold: bool = False,
        muck_all_in: bool = False,
    ) -> None:
        self._take(HOLDEM.streets, HOLDEM.scoring)
        self._force("blinds", blinds, ante, None, min_bet)
        self._add(big_blind_ante, bomb_pot, straddle)
        self._bet_by(betting, big_bet, cap, cap_lifted)
        self.run_it_twice, self.free_fold, self.muck_all_in = run_it_twice, free_fold, muck_all_in
        self._seat(HOLDEM.max_players)


class Draw(Variant):
    """Classic five-card draw for 2 to 9 players. Without blinds, the ante is 1 unless given."""

    ARGUMENTS = (*SHARED_SETTINGS, "carry", "pass_out")

    def __init__(
        self,
        ante: int | None = None,
        betting: Betting = "no-limit",
        blinds: Sequence[int] = (0, 0),
        *,
        min_bet: int | None = None,
        big_bet: int | None = None,
        cap: int | None = 4,
        cap_lifted: CapLifted = "two dealt in",
        straddle: Literal["dead", "live"] = "dead",
        bomb_pot: int = 0,
        carry: bool = True,
        pass_out: bool = False,
        free_fold: bool = False,
        muck_all_in: bool = False,
    ) -> None:
        self._take(DRAW.streets, DRAW.scoring)
        self._force("blinds", blinds, ante, None, min_bet)
        self._add(0, bomb_pot, straddle)
        self._bet_by(betting, big_bet, cap, cap_lifted)
        self.carry, self.pass_out = carry, pass_out
        self.free_fold, self.muck_all_in = free_fold, muck_all_in
        self._seat(DRAW.max_players)
