"""A record as JSON. Its fields and these rows are a format, which only ever gains defaults."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from msgspec.json import decode, encode

from homegame.rules import Event, Post, Pot, Variant, Win

ROWS: dict[type, tuple[str, ...]] = {
    Event: (
        *("kind", "seat", "amount", "cards", "street", "all_in"),
        *("run", "price", "chips", "bet", "stack", "pot"),
    ),
    Post: ("kind", "seat", "amount"),
    Pot: ("amount", "claimants", "wins"),
    Win: ("seat", "amount", "run", "half", "hand", "cards"),
}
ROW_OF = {kind: attrgetter(*names) for kind, names in ROWS.items()}


def to_data(value: Any) -> Any:
    """For msgspec's `enc_hook`."""
    return value.as_dict() if isinstance(value, Variant) else ROW_OF[type(value)](value)


def from_data(kind: type, data: Any) -> Any:
    """For msgspec's `dec_hook`."""
    if kind is Variant:
        return variant_of(data)
    row = [tuple(part) if isinstance(part, list) else part for part in data]
    fields: dict[str, Any] = dict(zip(ROWS[kind], row, strict=True))
    if kind is Pot:
        fields["wins"] = tuple([from_data(Win, win) for win in fields["wins"]])
    return kind(**fields)


def variant_of(stored: Any) -> Variant:
    """A night has few games and many hands."""
    return variant_from_json(encode(stored))


@lru_cache(maxsize=256)
def variant_from_json(text: bytes) -> Variant:
    return Variant.from_dict(decode(text))
