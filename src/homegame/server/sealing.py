"""An opened file's hands, sealed for its page to keep and to hand back for a review.

The room keeps nothing of the file, and the engine is given only records that a reader has made.
"""

import base64
import hmac
import zlib

from msgspec.json import Decoder, Encoder
from msgspec.structs import replace

from homegame.history import Record
from homegame.history.stored import from_data, to_data
from homegame.table.text import Refused

MARK_BYTES = 16
NOT_OURS = "The room has been restarted since this file was opened. Open the file again."

encode_record = Encoder(enc_hook=to_data).encode
decode_record = Decoder(Record, dec_hook=from_data).decode


def mark_of(packed: bytes, key: bytes) -> bytes:
    return hmac.digest(key, b"a record " + packed, "sha256")[:MARK_BYTES]


def seal(record: Record, key: bytes) -> str:
    packed = zlib.compress(encode_record(replace(record, fields=None)), 1)
    return base64.b64encode(mark_of(packed, key) + packed).decode()


def unseal(sealed: bytes, key: bytes) -> Record:
    mark, packed = sealed[:MARK_BYTES], sealed[MARK_BYTES:]
    if not hmac.compare_digest(mark, mark_of(packed, key)):
        raise Refused(NOT_OURS)
    return decode_record(zlib.decompress(packed))
