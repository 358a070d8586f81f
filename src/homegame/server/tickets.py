"""Links that download one file as one player.

A link cannot carry a header, and the browsers inside apps save no file that a script has fetched.
"""

import hmac
import secrets
import time

SECONDS = 120
KEY = secrets.token_bytes(32)


def signed(path: str, claim: str) -> str:
    return f"{claim}.{hmac.digest(KEY, f'{claim} {path}'.encode(), 'sha256').hex()}"


def ticket_for(path: str, player: int) -> str:
    return signed(path, f"{player}.{int(time.time())}")


def holder_of(path: str, ticket: str) -> int | None:
    claim = ticket.rpartition(".")[0]
    if not (ticket.isascii() and hmac.compare_digest(ticket, signed(path, claim))):
        return None
    player, issued = map(int, claim.split("."))
    return player if 0 <= time.time() - issued <= SECONDS else None
