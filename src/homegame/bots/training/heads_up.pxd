cimport cython

from homegame.bots.abstraction.draw cimport arrange, first_bucket, level_of
from homegame.bots.abstraction.holdem cimport TEXTURES, bucket_of, kind_of
from homegame.bots.training.cfr cimport Walk
from homegame.deck.evaluator cimport strength
from homegame.rules.shuffle cimport shuffle

cdef int FOLDED

# The C side of nodes.NODE. The two are checked against each other when a walk is made.
cdef packed struct Node:
    signed char actor, street
    signed char stage[2]
    int width, first_child, column
    float chips
    int move
    float size

cdef class TreeWalk(Walk):
    cdef readonly object tree, buckets_by_stage
    cdef Node[::1] nodes
    cdef int held[2][6]
    cdef int scores[2][6]
    cdef short pack[52]
    cdef int swapped

    cdef int deal(self) except -1
    @cython.locals(card=int)
    cdef int shuffle_pack(self, int wanted) except -1
    cdef int begin(self, long long turn) except -1
    @cython.locals(won=float, first=int, second=int)
    cdef bint look(self, int state, int learner) except -1
    @cython.locals(child=int)
    cdef int follow(self, int state, int move, bint returning) except -1

cdef class HoldemWalk(TreeWalk):
    cdef bint by_texture

    @cython.locals(cards=cython.uchar[7], hand=int, at=int, count=int)
    cdef int deal(self) except -1

cdef class DrawWalk(TreeWalk):
    @cython.locals(cards=cython.uchar[5], drawn=cython.uchar[5], hand=int, at=int, count=int)
    cdef int deal(self) except -1

cdef class ListedWalk(TreeWalk):
    cdef int[:, :, :] all_held, all_scores

    @cython.locals(deal=int, hand=int, street=int)
    cdef int deal(self) except -1
