"""What the host chooses, and the game that the rules engine is given for it."""

from typing import Any, Literal

from msgspec import Struct, structs

from homegame.rules import Draw, Holdem, Variant
from homegame.table.text import Refused, checked_currency, one_line, written

GameName = Literal["nlhe", "lhe", "draw"]


class Listing(Struct, frozen=True):
    """A game as the pages offer it."""

    name: GameName
    title: str
    summary: str


GAMES: dict[GameName, Listing] = {
    "nlhe": Listing("nlhe", "No-limit hold'em", "Two cards, five shared. Any bet."),
    "lhe": Listing("lhe", "Limit hold'em", "The same, with fixed bets."),
    "draw": Listing("draw", "Five-card draw", "Five cards each, and one swap."),
}
MAX_AMOUNT = 10**9
MAX_SEATS = Holdem().max_players
MAX_DRAW_SEATS = Draw().max_players


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/rules.md explains each. With a `currency`, amounts are cents."""

    title: str = ""
    game: GameName = "nlhe"
    rotation: Literal["none", "orbit", "dealer"] = "none"
    tournament: bool = False
    currency: str = ""
    small_blind: int = 10
    big_blind: int = 20
    buy_in: int = 2000
    max_buy_in: int = 0
    seats: int = MAX_SEATS

    antes: Literal["none", "each", "big blind"] = "none"
    ante: int = 5
    straddles: int = 0
    straddle: Literal["dead", "live"] = "dead"
    new_players_post: bool = False
    red_black: int = 0
    seven_deuce: int = 0
    bomb_every: int = 0
    bomb_ante: int = 40
    run_it_twice: bool = False
    rabbit_hunt: bool = False

    cap: int = 4
    cap_lifted: Literal["two dealt in", "two in round", "never"] = "two dealt in"

    draw_ante: int = 10
    draw_forced: Literal["antes", "both", "blinds"] = "antes"
    draw_betting: Literal["no-limit", "limit"] = "no-limit"
    pass_out: bool = False

    level_minutes: int = 10
    rebuy_levels: int = 0
    paid_places: int = 0

    approval: bool = False
    turn_seconds: int = 30
    time_bank: int = 30
    pause_seconds: int = 3

    @property
    def chip_currency(self) -> str:
        """A tournament's buy-in and prizes may be money, but its chips never are."""
        return "" if self.tournament else self.currency

    @property
    def open_seats(self) -> int:
        """`seats` stays as the host chose it, for when the game changes back."""
        return min(self.seats, MAX_DRAW_SEATS) if self.game == "draw" else self.seats


COUNTS = {
    "seats": (2, MAX_SEATS),
    "straddles": (0, MAX_SEATS - 2),
    "bomb_every": (0, 100),
    "cap": (1, 20),
    "level_minutes": (1, 120),
    "rebuy_levels": (0, 20),
    "paid_places": (0, 3),
    "turn_seconds": (5, 600),
    "time_bank": (0, 600),
    "pause_seconds": (0, 30),
}
AMOUNTS = ("small_blind", "big_blind", "buy_in", "ante", "bomb_ante", "draw_ante")
OPTIONAL_AMOUNTS = ("max_buy_in", "red_black", "seven_deuce")


def checked(settings: Settings) -> Settings:
    """The settings as the table will play them, or a refusal that names the field."""
    settings = structs.replace(settings, currency=checked_currency(settings.currency))
    for field, (least, most) in COUNTS.items():
        if not least <= getattr(settings, field) <= most:
            raise Refused(f"Choose from {least} to {most}.", field)
    for field in AMOUNTS + OPTIONAL_AMOUNTS:
        check_amount(getattr(settings, field), int(field in AMOUNTS), settings.currency, field)

    posts_blinds = settings.rotation != "none" or has_blinds(settings, settings.game)
    if settings.bomb_every == 1:
        raise Refused("Leave at least one ordinary hand between bomb pots.", "bomb_every")
    if settings.tournament:
        # Side games would move chips in ways that a tournament does not allow.
        settings = structs.replace(
            settings, straddles=0, red_black=0, seven_deuce=0, bomb_every=0, run_it_twice=False
        )
    elif settings.small_blind > settings.big_blind and posts_blinds:
        raise Refused("The small blind cannot be more than the big blind.", "small_blind")
    elif settings.buy_in < settings.big_blind:
        raise Refused("The buy-in must cover at least one big blind.", "buy_in")
    elif 0 < settings.max_buy_in < settings.buy_in:
        raise Refused("This cannot be less than the usual buy-in.", "max_buy_in")
    return structs.replace(settings, title=one_line(settings.title, "title", 40))


def check_amount(amount: int, least: int, currency: str, field: str) -> None:
    if amount < least:
        raise Refused(f"The least is {written(least, currency)}.", field)
    if amount > MAX_AMOUNT:
        raise Refused(f"The most is {written(MAX_AMOUNT, currency)}.", field)


def has_blinds(settings: Settings, game: GameName) -> bool:
    return game != "draw" or settings.draw_forced != "antes"


def rules_for(settings: Settings, game: GameName, bomb_pot: bool) -> dict[str, Any]:
    """The engine's arguments for one hand. They are stored with it."""
    rules: dict[str, Any] = {
        "blinds": [settings.small_blind, settings.big_blind],
        "min_bet": settings.big_blind,
        "cap": settings.cap,
        "cap_lifted": settings.cap_lifted,
        "straddle": settings.straddle,
        "bomb_pot": settings.bomb_ante if bomb_pot else 0,
    }
    if game == "draw":
        return rules | {
            "blinds": rules["blinds"] if has_blinds(settings, game) else [0, 0],
            "betting": settings.draw_betting,
            "ante": 0 if settings.draw_forced == "blinds" else settings.draw_ante,
            "pass_out": settings.pass_out,
        }
    return rules | {
        "betting": "limit" if game == "lhe" else "no-limit",
        "ante": settings.ante if settings.antes == "each" else 0,
        "big_blind_ante": settings.big_blind if settings.antes == "big blind" else 0,
        "run_it_twice": settings.run_it_twice,
    }


def make_game(game: GameName, rules: dict[str, Any]) -> Variant:
    return Draw(**rules) if game == "draw" else Holdem(**rules)
