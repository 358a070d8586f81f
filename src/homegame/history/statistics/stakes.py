"""What a hand was played for, which decides what its result may be added to."""

from functools import lru_cache
from typing import Any

from msgspec import Struct

from homegame.history.amounts import to_text
from homegame.history.games import by_game
from homegame.history.record import ANY_CURRENCY, Record
from homegame.rules import Street, Variant

CHIPS, TOURNAMENT_CHIPS, UNNAMED_MONEY = "chips", "tournament chips", "money"
# Any other currency goes by its code, since it may share its symbol with one of these.
SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CAD": "CA$"}


class Stakes(Struct, frozen=True):
    """Amounts are whole chips, as in the record."""

    game: str  # its name in the catalogue, or else its title
    title: str
    two_cards: bool  # its starting hands are the 169 of hold'em
    unit: str
    decimals: int
    small_blind: int
    big_blind: int  # or the least bet, in a game without blinds
    ante: int

    @property
    def text(self) -> str:
        blinds = [self.small_blind, self.big_blind][not self.small_blind :]
        return "/".join(to_text(blind, self.decimals) for blind in blinds)


def unit_of(record: Record) -> str:
    """Amounts may be added or compared only if this is the same."""
    if record.tournament or record.level:
        return TOURNAMENT_CHIPS
    if currency := currency_of(record):
        return currency
    return UNNAMED_MONEY if record.currency or (record.decimals and record.venue) else CHIPS


def currency_of(record: Record) -> str:
    """The symbol or code of the money on the table, if the hand names it."""
    is_cash = not (record.tournament or record.level)
    code = record.fields.get("currency") if record.fields and is_cash else None
    named = code.upper() if code and isinstance(code, str) else record.currency
    return "" if named == ANY_CURRENCY else SYMBOLS.get(named, named)


@lru_cache(maxsize=64)
def names_of(
    streets: tuple[Street, ...],
    rankings: tuple[str, ...],
    use: int,
    pack: int,
    betting: Any,
    boards: int,
) -> tuple[str, str]:
    game = Variant(streets, rankings=rankings, use=use, pack=pack, betting=betting, boards=boards)
    return game.name, game.title


@by_game
def stakes_of(game: Variant, unit: str, decimals: int) -> Stakes:
    # Naming a game is slow, and a tournament has other stakes every few hands.
    name, title = names_of(
        game.streets, game.rankings, game.use, game.pack, game.betting, game.boards
    )
    return Stakes(
        game=name or title,
        title=title,
        two_cards=game.hole_cards == game.streets[0].hole == 2 and not game.has_draw,
        unit=unit,
        decimals=decimals,
        small_blind=game.blinds[0],
        big_blind=(game.opens == "blinds" and game.blinds[1]) or game.min_bet,
        ante=game.ante,
    )
