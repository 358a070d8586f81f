cimport cython

from homegame.history.formats.pokernow.transcript cimport Transcript
from homegame.history.playback cimport Playback

cpdef play(replay, Transcript hand, following, hero, first_blind, tournament, side_bets)

@cython.locals(playback=Playback)
cpdef judge(Transcript hand, following, list places, replay, record, list actions)
