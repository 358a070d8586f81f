"""Commitments on Ed25519, and ring proofs that a commitment hides the same card as one of several.

A card is committed to as (card + 1)·H + r·G. Two commitments hide the same card exactly when
their difference is a known multiple of G. The ring is Abe, Ohkubo and Suzuki's proof of knowing
one such multiple, and all of the curve's arithmetic is libsodium's.
"""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256, shake_256

from nacl import bindings as sodium
from nacl.exceptions import CryptoError

POINT = SCALAR = 32
CHALLENGE = 16
# The first hash of its kind that is a point of the group, so nobody knows it as a multiple of G.
H = sha256(b"homegame cards 15").digest()

add, subtract = sodium.crypto_core_ed25519_add, sodium.crypto_core_ed25519_sub
times, times_g = (
    sodium.crypto_scalarmult_ed25519_noclamp,
    sodium.crypto_scalarmult_ed25519_base_noclamp,
)


def scalar(little_endian: bytes) -> bytes:
    return sodium.crypto_core_ed25519_scalar_reduce(little_endian.ljust(2 * SCALAR, b"\0"))


def blinding(salt: bytes) -> bytes:
    return scalar(sha256(salt).digest())


@cache
def bare(card: int) -> bytes:
    """The commitment to a card that hides nothing: its r is 0."""
    return times(scalar(bytes([card + 1])), H)


def commitment(salt: bytes, card: int) -> bytes:
    return add(bare(card), times_g(blinding(salt)))


def statement(target: bytes, members: Sequence[bytes]) -> bytes:
    return sha256(b"homegame ring" + target + b"".join(members)).digest()


def challenge_after(stated: bytes, nth: int, point: bytes) -> bytes:
    return sha256(stated + bytes([nth]) + point).digest()[:CHALLENGE]


def link(target: bytes, member: bytes, challenge: bytes, answer: bytes) -> bytes:
    return add(times_g(answer), times(scalar(challenge), subtract(member, target)))


def prove(target: bytes, members: Sequence[bytes], real: int, key: bytes, secret: bytes) -> bytes:
    """`members[real]` less `target` is `key`·G. The proof is a challenge, and an answer for each.

    Its randomness is a hash of the secret and of all that is proved, so a proof that is made again
    is the same proof, and no nonce serves two.
    """
    stated, size = statement(target, members), len(members)
    stream = shake_256(b"nonces" + secret + stated + bytes([real]) + key).digest(64 * size)
    answers = [scalar(stream[64 * nth : 64 * (nth + 1)]) for nth in range(size)]
    challenges, nonce = [b""] * size, answers[real]
    point = times_g(nonce)
    for step in range(1, size + 1):
        nth = (real + step) % size
        challenges[nth] = challenge_after(stated, (nth - 1) % size, point)
        if nth != real:
            point = link(target, members[nth], challenges[nth], answers[nth])
    owed = sodium.crypto_core_ed25519_scalar_mul(scalar(challenges[real]), key)
    answers[real] = sodium.crypto_core_ed25519_scalar_sub(nonce, owed)
    return challenges[0] + b"".join(answers)


def key_between(member_salt: bytes, target_salt: bytes | None) -> bytes:
    """For two commitments to one card. A bare card has no salt."""
    taken = bytes(SCALAR) if target_salt is None else blinding(target_salt)
    return sodium.crypto_core_ed25519_scalar_sub(blinding(member_salt), taken)


def holds(target: bytes, members: Sequence[bytes], proof: bytes) -> bool:
    """A point of small order, or outside the prime-order group, proves nothing."""
    if len(proof) != CHALLENGE + SCALAR * len(members) or not members:
        return False
    stated, challenge = statement(target, members), proof[:CHALLENGE]
    try:
        if not all(map(sodium.crypto_core_ed25519_is_valid_point, (target, *members))):
            return False
        for nth, member in enumerate(members):
            answer = proof[CHALLENGE + SCALAR * nth :][:SCALAR]
            if scalar(answer) != answer:
                return False
            challenge = challenge_after(stated, nth, link(target, member, challenge, answer))
    except CryptoError:
        return False
    return challenge == proof[:CHALLENGE]
