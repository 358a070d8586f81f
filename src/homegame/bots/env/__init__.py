"""Poker for learning agents. `env.zoo` has the PettingZoo environment, which needs that extra."""

from homegame.bots.env.encoding import Encoding, Policy, PolicyBot
from homegame.bots.env.tables import Step, Tables

ACTIONS = Encoding().names
"""With discards more follow: 6 + n throws the cards whose bits are set in n, lowest card first."""

__all__ = ["ACTIONS", "Encoding", "Policy", "PolicyBot", "Step", "Tables"]
