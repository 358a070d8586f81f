"""Counts again the all-in equities of the starting hands, and writes the file that `hard` reads."""

from itertools import combinations

import numpy as np

from homegame import equity
from homegame.bots.holdem.hands import HANDS, NAMES
from homegame.bots.holdem.kinds import ALL_INS

if __name__ == "__main__":
    wins = np.full((HANDS, HANDS), 0.5)
    for one, other in combinations(range(HANDS), 2):
        wins[other, one], wins[one, other] = equity([NAMES[one], NAMES[other]]).shares
    np.savez_compressed(ALL_INS, wins=np.rint(65535 * wins).astype(np.uint16))
