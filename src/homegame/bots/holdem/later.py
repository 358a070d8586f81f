"""What the rounds of betting to come do to a hand's share of the pot.

A hand with equity s keeps s, and gains a sum of the terms below. Strong hands, draws, the last to
act and the weak hands of a strong range gain, and middling hands pay for it.
"""

import numpy as np
from numpy.typing import NDArray

# By street, the weights of: 1, s, s ** 2, s ** 4; polar * s * (1 - s ** 2); s * (1 - s), with a
# plus for the last to act; and (1 - 2 * s) times the lead of the whole range over an even share.
NO_LIMIT = (
    (0.23, -1.4, 1.26, 0.97, 0.9, 0.285, 1.4),
    (0.06, -1.16, 1.03, 1.18, 1.52, 0.12, 1.77),
    (0.08, -1.06, 0.89, 0.79, 1.59, 0.12, 1.22),
    (0, 0, 0, 0, 0, 0, 0),
)
LIMIT = (
    (0.08, -1.02, 1.36, 0.4, 0.7, 0.1, 0.9),
    (0.13, -1.64, 2.23, 0.14, 1.04, 0.04, 1.22),
    (0.07, -1.09, 1.47, -0.04, 0.98, 0.08, 0.64),
    (0, 0, 0, 0, 0, 0, 0),
)
# By street: with this many pots left to bet, the gain is half of that with endless stacks.
HALFWAY = (1.2, 0.6, 0.3, 1.0)


def terms_of(street: int, limit: bool) -> NDArray[np.float32]:
    return np.array((LIMIT if limit else NO_LIMIT)[street], np.float32)


def how_much(street: int, depth: NDArray[np.float64]) -> NDArray[np.float32]:
    """`depth` is what is left to bet, in pots."""
    return (depth / (depth + HALFWAY[street]) * (street < 3)).astype(np.float32)
