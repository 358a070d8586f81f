"""Hand histories: PHH and PokerStars text, to and from one record of a hand."""

from homegame.history.files import read_bytes, read_stream, write_hands
from homegame.history.formats import FORMATS
from homegame.history.formats.pokernow.results import read_nights
from homegame.history.identity import identity
from homegame.history.paths import read_hands
from homegame.history.playback import replay
from homegame.history.record import Record, SideBet, record_of
from homegame.history.verdict import Replay

__all__ = [
    "FORMATS",
    "Record",
    "Replay",
    "SideBet",
    "identity",
    "read_bytes",
    "read_hands",
    "read_nights",
    "read_stream",
    "record_of",
    "replay",
    "write_hands",
]
