"""A finished hand as the room stores it: its record, and what only the room knows of it."""

from functools import lru_cache
from typing import Any

from msgspec import Raw, Struct, structs
from msgspec.json import Decoder, Encoder, encode

from homegame.history import Record
from homegame.history.shown import face_up
from homegame.history.stored import ROW_OF, from_data, to_data
from homegame.rules import Variant
from homegame.table.awards import beaten_by
from homegame.table.commands import Colour
from homegame.table.fair.pack import Pack
from homegame.table.games import GameName
from homegame.table.receipt import AnyReceipt, make_receipt
from homegame.table.retelling import story_of
from homegame.table.story import Deal, Dealt, Holding, Opening, Result, Rings, Story


class Reader(Struct, frozen=True):
    """Whose cards someone may see, and from which hand on."""

    player: int | None = None
    first_hand: int = 0

    def seat_among(self, players: list[int], hand: int) -> int | None:
        may_see = hand >= self.first_hand and self.player in players
        return players.index(self.player or 0) if may_see else None


class PastHand(Struct, omit_defaults=True):
    """Its outcome is stored as facts, and is never judged again."""

    record: Record
    time: float
    game: GameName
    rules: dict[str, Any]
    players: list[int]
    colours: list[Colour | None]
    packs: list[Pack]
    openings: list[Opening]
    own_openings: list[list[Opening]]
    own_names: list[str]  # what each seat was last told that it held
    red_black: int = 0
    seven_deuce: int = 0
    rabbit_hunt: bool = False
    rabbit: list[int] = []
    second_rabbit: list[int] = []
    void: bool = False
    rings: list[Rings] = []
    table: int = 1
    nth: int = 0
    # Once a tournament is near its prizes: those, and the stacks that were not in this hand.
    prizes: list[int] = []
    other_stacks: list[int] = []

    @classmethod
    def of(
        cls,
        deal: Deal,
        record: Record,
        result: Result,
        packs: list[Pack],
        openings: list[Opening],
        holdings: list[Holding],
        rings: list[Rings],
    ) -> "PastHand":
        players, colours = [d.player for d in deal.players], [d.colour for d in deal.players]
        return cls(
            *(record, deal.time, deal.game, deal.rules, players, colours),
            *(packs, openings, [own.openings for own in holdings], [own.name for own in holdings]),
            *(deal.red_black, deal.seven_deuce, deal.rabbit_hunt),
            *(result.rabbit, result.second_rabbit, result.void),
            rings=rings,
            table=deal.table,
            nth=deal.nth,
        )

    @property
    def number(self) -> int:
        return int(self.record.number)

    def record_for(self, reader: Reader) -> Record:
        return self.record.seen_by(reader.seat_among(self.players, self.number))

    def unprovable(self) -> set[int]:
        """Shown cards whose proof would tell if they were drawn: the first release had no rings."""
        if any(pack.curve for pack in self.packs):
            return set()
        log, size = self.record.events, self.record.game.hole_cards
        drew = [event.seat for event in log if event.kind == "discard" and 0 < event.amount < size]
        shown = face_up(len(self.players), log)
        return {card for seat in drew for card in shown[seat or 0]}

    def receipt_for(self, reader: Reader) -> AnyReceipt:
        story, unprovable = self.seen_by(reader), self.unprovable()
        receipt = make_receipt(story, [pack.after_the_deal() for pack in self.packs])
        for seat in range(len(receipt.seats)):
            if seat != story.seat and unprovable.intersection(receipt.seats[seat].held):
                receipt.seats[seat].held = ()
        return receipt

    def seen_by(self, reader: Reader) -> Story:
        record = self.record_for(reader)
        story = story_of(record, self.number)
        seated = zip(story.deal.players, self.players, record.seats, self.colours, strict=True)
        story.deal = structs.replace(
            story.deal,
            time=self.time,
            game=self.game,
            rules=self.rules,
            players=[Dealt(id, d.name, chair - 1, d.stack, c) for d, id, chair, c in seated],
            button=record.button - 1,
            red_black=self.red_black,
            seven_deuce=self.seven_deuce,
            rabbit_hunt=self.rabbit_hunt,
            table=self.table,
            nth=self.nth,
        )
        result = story.play.result
        assert result
        result.rabbit, result.second_rabbit = self.rabbit, self.second_rabbit
        result.void, story.play.rings, unprovable = self.void, self.rings, self.unprovable()
        story.play.openings = [each for each in self.openings if each.card not in unprovable]
        story.holdings = [
            structs.replace(
                own, name=self.own_names[own.seat], openings=self.own_openings[own.seat]
            )
            for own in story.holdings
        ]
        for own in story.holdings:
            story.beaten = beaten_by(record.game, record.events, story.play, own)
        return story


@lru_cache(maxsize=256)
def encoded_game(game: Variant) -> Raw:
    return Raw(encode(to_data(game)))


def as_stored(value: object) -> object:
    """As `to_data`, for a night, which has few games and many hands."""
    return ROW_OF.get(type(value), encoded_game)(value)


encode_hand = Encoder(enc_hook=as_stored).encode
decode_latest = Decoder(PastHand, dec_hook=from_data).decode
