"""What the host chooses of the games, the stakes and the house rules."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, structs

from homegame.deck.capacities import MOST_SEATS
from homegame.rules import GAMES
from homegame.table.games import CLASSICS, GameName, Listing, listing
from homegame.table.text import Refused, checked_currency, written

Antes = Literal["none", "each", "big blind"]

MAX_AMOUNT = 10**9
MAX_SEATS = MOST_SEATS
SEATS_EVERYONE = "nlhe"  # the game for when too many are playing for any that the host chose


class TableSettings(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """docs/rules.md explains each. With a `currency`, amounts are cents."""

    game: GameName = "nlhe"
    rotation: Literal["none", "orbit", "dealer"] = "none"
    games: Annotated[tuple[GameName, ...], Meta(max_length=100)] = CLASSICS
    currency: str = ""
    small_blind: int = 10
    big_blind: int = 20
    seats: int = MAX_SEATS

    antes: Antes = "none"
    ante: int = 5
    big_blind_ante: int = 0
    straddles: int = 0
    straddle: Literal["dead", "live"] = "dead"
    new_players_post: bool = False
    red_black: int = 0
    seven_deuce: int = 0
    bomb_every: int = 0
    bomb_ante: int = 40
    bomb_game: GameName = ""
    bomb_boards: int = 1
    run_it_twice: bool = False
    rabbit_hunt: bool = False

    cap: int = 4
    cap_lifted: Literal["two dealt in", "two in round", "never"] = "two dealt in"

    draw_ante: int = 10
    draw_forced: Literal["antes", "both", "blinds"] = "antes"
    draw_betting: Literal["no-limit", "limit"] = "no-limit"
    pass_out: bool = False

    stud_ante: int = 0
    bring_in: int = 0
    open_pair: bool = False
    trips_beat_straight: bool = False

    turn_seconds: int = 30
    time_bank: int = 30
    pause_seconds: int = 3

    @property
    def open_seats(self) -> int:
        """`seats` stays as the host chose it, for when the game changes back."""
        return min(self.seats, self.widest.seats)

    @property
    def widest(self) -> Listing:
        """Of the games that are played, the one that seats the most."""
        if self.rotation == "none":
            return listing(self.game)
        return max(map(listing, self.games), key=lambda game: game.seats)

    @property
    def played(self) -> tuple[GameName, ...]:
        return (self.game,) if self.rotation == "none" else self.games

    @property
    def bomb_games(self) -> tuple[GameName, ...]:
        """The games that a bomb pot is meant to be."""
        return (self.bomb_game,) if self.bomb_game else self.played

    def check_room_for(self, seated: int) -> None:
        if self.open_seats < seated:
            why = f" {self.widest.too_many}" * (self.seats >= seated)
            field = "seats" if not why else "game" if self.rotation == "none" else "games"
            raise Refused(f"{seated} players are seated, which is too many.{why}", field)

    def uses(self, setting: str) -> bool:
        """Whether it bears on any game that the table may deal."""
        games = self.played + self.bomb_games if self.bomb_every else self.played
        return any(setting in listing(name).uses for name in games)


AnySettings = TypeVar("AnySettings", bound=TableSettings)

COUNTS = {
    "seats": (2, MAX_SEATS),
    "straddles": (0, MAX_SEATS - 2),
    "bomb_every": (0, 100),
    "bomb_boards": (1, 2),
    "cap": (1, 20),
    "turn_seconds": (5, 600),
    "time_bank": (0, 600),
    "pause_seconds": (0, 30),
}
AMOUNTS = ("small_blind", "big_blind", "ante", "bomb_ante", "draw_ante")
OPTIONAL_AMOUNTS = ("big_blind_ante", "red_black", "seven_deuce", "stud_ante", "bring_in")


def checked_rules(settings: AnySettings) -> AnySettings:
    """The settings as a table will play them, or a refusal that names the field."""
    settings = with_known_games(settings)
    settings = structs.replace(settings, currency=checked_currency(settings.currency))
    check_counts(settings, COUNTS)
    for field in AMOUNTS + OPTIONAL_AMOUNTS:
        check_amount(getattr(settings, field), int(field in AMOUNTS), settings.currency, field)
    if settings.bomb_every == 1:
        raise Refused("Leave at least one ordinary hand between bomb pots.", "bomb_every")
    return settings


def check_stakes(settings: TableSettings, buy_in: int) -> None:
    # A bomb pot has no blinds and no bring-in, so its own game does not come into this.
    uses = [listing(name).uses for name in settings.played]
    antes_alone = settings.draw_forced == "antes"
    posts_blinds = any("small_blind" in u and not (antes_alone and "draw_ante" in u) for u in uses)
    has_one_blind = not any("straddles" in u for u in uses)
    if settings.small_blind > settings.big_blind and posts_blinds:
        small, big = ("ante", "button's") if has_one_blind else ("small blind", "big")
        raise Refused(f"The {small} cannot be more than the {big} blind.", "small_blind")
    if settings.bring_in > settings.big_blind and any("bring_in" in u for u in uses):
        raise Refused("The bring-in cannot be more than the small bet.", "bring_in")
    if buy_in < settings.big_blind:
        price = "big blind" if posts_blinds else "bet"
        raise Refused(f"The buy-in must cover at least one {price}.", "buy_in")


def with_known_games(settings: AnySettings) -> AnySettings:
    """A mix begins with `game` if that is in it, and otherwise at its top."""
    named = {"game": [settings.game], "games": settings.games}
    for field, names in (named | {"bomb_game": [settings.bomb_game or settings.game]}).items():
        if any(name not in GAMES for name in names):
            raise Refused(f"Choose from {', '.join(GAMES)}.", field)
    settings = structs.replace(settings, games=tuple(dict.fromkeys(settings.games)))
    if settings.rotation != "none" and len(settings.games) < 2:
        raise Refused("Choose at least two games.", "games")
    is_doubled = settings.bomb_every and settings.bomb_boards > 1
    if is_doubled and not any("bomb_boards" in listing(name).uses for name in settings.bomb_games):
        raise Refused("That game has no board to double.", "bomb_boards")
    is_played = settings.game in settings.played
    return settings if is_played else structs.replace(settings, game=settings.games[0])


def check_amount(amount: int, least: int, currency: str, field: str) -> None:
    if amount < least:
        raise Refused(f"The least is {written(least, currency)}.", field)
    if amount > MAX_AMOUNT:
        raise Refused(f"The most is {written(MAX_AMOUNT, currency)}.", field)


def check_counts(settings: TableSettings, ranges: dict[str, tuple[int, int]]) -> None:
    for field, (least, most) in ranges.items():
        if not least <= getattr(settings, field) <= most:
            raise Refused(f"Choose from {least} to {most:,}.", field)
