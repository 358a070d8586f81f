"""A pack whose order the server cannot choose."""

import struct
from collections.abc import Container
from functools import cached_property, lru_cache
from hashlib import sha256, shake_256

from msgspec import Struct
from msgspec.json import encode

from homegame.rules import Variant
from homegame.table.fair import curve
from homegame.table.story import Opening

SALT = 16
DIGEST = 32
BYTE = [bytes([value]) for value in range(256)]


class Contribution(Struct):
    """One player's part in a shuffle. A seed that never arrived is None."""

    player: int
    name: str
    promise: bytes
    seed: bytes | None = None


class PublicPack(Struct, frozen=True, omit_defaults=True):
    id: str
    commitments: bytes
    contributions: list[Contribution] | None  # None until the promises are sealed
    game: str = ""  # `terms_of` what it is dealt as, from then on. A reshuffle has none.
    curve: bool = False  # its commitments are points, so that a shown hand can hide its draw


@lru_cache(maxsize=1024)
def terms_of(game: Variant) -> str:
    """All of a game that decides where its cards go, and which of them win."""
    streets = [(int(s.draw), s.hole, s.up, s.board, int(s.throw)) for s in game.streets]
    return encode((game.pack, game.boards, game.use, game.rankings, streets)).decode()


def places_are_secret(game: Variant) -> bool:
    """Where cards are exchanged, a shown card's place would tell when it came."""
    return any(street.draw for street in game.streets)


def commitment(salt: bytes, card: int, on_curve: bool) -> bytes:
    return curve.commitment(salt, card) if on_curve else sha256(salt + BYTE[card]).digest()


def dealing_order(pack: PublicPack) -> list[int]:
    """Which commitment is dealt first, second and so on."""
    seeds = b"".join(part.seed for part in pack.contributions or [] if part.seed is not None)
    mix = sha256(pack.game.encode() + pack.commitments + seeds).digest()
    keys = [sha256(mix + nth).digest() for nth in BYTE[: len(pack.commitments) // DIGEST]]
    return sorted(range(len(keys)), key=keys.__getitem__)


class Pack(Struct, dict=True):
    """The server's side. Its own shuffle and the salts all follow from `secret`."""

    id: str
    secret: bytes
    cards: bytes
    contributions: list[Contribution] = []
    sealed: bool = False
    game: str = ""
    curve: bool = False
    unproved: bool = False  # nobody is sent its commitments, so it needs none, and no salts

    @cached_property
    def salted(self) -> list[tuple[bytes, int]]:
        size = SALT * len(self.cards)
        stream = shake_256(self.secret).digest(2 * size)
        chunks = struct.unpack(f"{SALT}s" * 2 * len(self.cards), stream)
        salts, keys = chunks[: len(self.cards)], chunks[len(self.cards) :]
        order = sorted(range(len(keys)), key=keys.__getitem__)
        return list(zip(salts, map(self.cards.__getitem__, order), strict=True))

    @cached_property
    def commitments(self) -> bytes:
        return b"".join([commitment(salt, card, self.curve) for salt, card in self.salted])

    @cached_property
    def as_dealt(self) -> list[tuple[bytes, int]]:
        """Read this only once no more seeds are taken."""
        if self.unproved:
            return [(b"", card) for card in self.deck()]
        return list(map(self.salted.__getitem__, dealing_order(self.after_the_deal())))

    def suits(self, game: Variant) -> bool:
        """Once the seeds are asked for, a change of game would be a choice of the cards."""
        if self.sealed:
            return self.game == terms_of(game)
        return (len(self.cards), self.curve) == (game.pack, places_are_secret(game))

    def deck(self) -> list[int]:
        if not self.unproved:
            return [card for _, card in self.as_dealt]
        keys = struct.unpack("<52Q", shake_256(self.secret).digest(8 * 52))
        return sorted(self.cards, key=keys.__getitem__)

    def contribution_of(self, player: int) -> Contribution | None:
        return next((part for part in self.contributions if part.player == player), None)

    def before_the_deal(self) -> PublicPack:
        """No seed is published until all are in: the last to reveal could otherwise choose."""
        if not self.sealed:
            return PublicPack(self.id, self.commitments, None, "", self.curve)
        promises = [Contribution(p.player, p.name, p.promise) for p in self.contributions]
        return PublicPack(self.id, self.commitments, promises, self.game, self.curve)

    def after_the_deal(self) -> PublicPack:
        return PublicPack(self.id, self.commitments, self.contributions, self.game, self.curve)


def in_dealing_order(packs: list[Pack]) -> list[tuple[bytes, int]]:
    """The salt and the card at each place of a hand."""
    return packs[0].as_dealt if len(packs) == 1 else [c for pack in packs for c in pack.as_dealt]


def open_cards(packs: list[Pack], places: list[int], seen: Container[int]) -> list[Opening]:
    """Open those of `places` that hold a card in `seen`."""
    dealt = in_dealing_order(packs)
    return [Opening(at, dealt[at][1], dealt[at][0]) for at in places if dealt[at][1] in seen]
