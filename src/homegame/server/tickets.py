"""Links that download one file as one device.

A link cannot carry a header, and the browsers inside apps save no file that a script has fetched.
"""

import hmac
import secrets
import time

SECONDS = 120
KEY = secrets.token_bytes(32)


def signed(path: str, claim: str) -> str:
    return f"{claim}.{hmac.digest(KEY, f'{claim} {path}'.encode(), 'sha256').hex()}"


def ticket_for(path: str, device: str) -> str:
    return signed(path, f"{device}.{int(time.time())}")


def holder_of(path: str, ticket: str) -> str | None:
    claim = ticket.rpartition(".")[0]
    if not (ticket.isascii() and hmac.compare_digest(ticket, signed(path, claim))):
        return None
    device, issued = claim.split(".")
    return device if 0 <= time.time() - int(issued) <= SECONDS else None
