"""The check that a receipt's packs are a hand's, and that its cards are the ones committed to."""

from collections.abc import Hashable
from hashlib import sha256
from re import fullmatch

from homegame.deck.notation import card_text
from homegame.table.fair.pack import DIGEST, SALT, PublicPack, commitment, dealing_order
from homegame.table.fair.places import Rigged
from homegame.table.settings import MAX_SEATS
from homegame.table.story import Opening


class Sightings:
    """Cards, of which no two may be the same at the same time."""

    def __init__(self) -> None:
        self._seen: set[Hashable] = set()

    def add(self, card: int, when: int) -> None:
        if (card, when) in self._seen:
            raise Rigged(f"the pack holds {card_text([card])} twice")
        self._seen.add((card, when))


class Opened:
    """`committed` is each place's commitment, and `cards` the card at each that was opened."""

    def __init__(
        self, hand: int, pack_size: int, packs: list[PublicPack], openings: list[Opening]
    ) -> None:
        self.committed: list[bytes] = []
        self.sizes: list[int] = []
        for nth, pack in enumerate(packs):
            size, odd = divmod(len(pack.commitments), DIGEST)
            if odd or size > pack_size or (nth == 0 and size < pack_size):
                raise Rigged(f"the pack does not have {pack_size} cards")
            name = rf"{hand}\.{nth}" if nth else rf"{hand}(\+[1-9][0-9]*)?"
            if not fullmatch(name, pack.id) or pack.curve != packs[0].curve or (nth and pack.game):
                raise Rigged(f"the pack is not that of hand {hand}")
            check_seeds(pack)
            self.committed += [pack.commitments[i * DIGEST :][:DIGEST] for i in dealing_order(pack)]
            self.sizes.append(size)

        self.cards: dict[int, int] = {}
        pack_at = [nth for nth, size in enumerate(self.sizes) for _ in range(size)]
        in_packs = Sightings()
        for opening in openings:
            place, card, salt = opening.place, opening.card, opening.salt
            if not (
                0 <= place < len(pack_at) and 52 - pack_size <= card < 52 and len(salt) == SALT
            ):
                raise Rigged("a card was dealt from outside the pack")
            if commitment(salt, card, packs[0].curve) != self.committed[place]:
                raise Rigged(f"{card_text([card])} is not the card that was committed to")
            if place not in self.cards:
                in_packs.add(card, pack_at[place])
            self.cards[place] = card


def check_seeds(pack: PublicPack) -> None:
    promisers = [part.player for part in pack.contributions or []]
    if len(promisers) > MAX_SEATS or len(set(promisers)) < len(promisers):
        raise Rigged("the shuffle has more promises than one for each seat")
    for part in pack.contributions or []:
        if part.seed is not None and sha256(part.seed).digest() != part.promise:
            raise Rigged(f"the seed of {part.name!r} is not the one that was promised")
