cimport cython

from homegame.deck.equity.known_hands cimport KnownHands
from homegame.deck.equity.spot cimport Spot

cpdef check_options(error, trials, time_limit, seed, threads)
cdef _check_count(name, number)
cdef _trial_seconds(Spot spot)
cdef dict _plan(spot)
cdef _exact_odds(Spot spot, list sums)
@cython.locals(total=double, part=double, parts=list, start=int, player=int)
cdef list _fractions(list sums, int players)
cdef _odds(Spot spot, list fractions, exact, error, deals)
