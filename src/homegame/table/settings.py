"""What the host chooses."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from homegame.deck.capacities import MOST_SEATS
from homegame.rules import GAMES
from homegame.table.games import CLASSICS, GameName, Listing, listing
from homegame.table.text import Refused, checked_currency, one_line, written

MAX_AMOUNT = 10**9
MAX_SEATS = MOST_SEATS
SEATS_EVERYONE = "nlhe"  # the game for when too many are playing for any that the host chose


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """docs/rules.md explains each. With a `currency`, amounts are cents."""

    title: str = ""
    game: GameName = "nlhe"
    rotation: Literal["none", "orbit", "dealer"] = "none"
    games: Annotated[tuple[GameName, ...], Meta(max_length=100)] = CLASSICS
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
        return min(self.seats, self.widest.seats)

    @property
    def widest(self) -> Listing:
        """Of the games that are played, the one that seats the most."""
        return max(map(listing, self.played), key=lambda game: game.seats)

    @property
    def played(self) -> tuple[GameName, ...]:
        return (self.game,) if self.rotation == "none" else self.games

    @property
    def bomb_games(self) -> tuple[GameName, ...]:
        """The games that a bomb pot is meant to be."""
        return (self.bomb_game,) if self.bomb_game else self.played

    def uses(self, setting: str) -> bool:
        """Whether it bears on any game that the table may deal."""
        games = self.played + self.bomb_games if self.bomb_every else self.played
        return any(setting in listing(name).uses for name in games)


COUNTS = {
    "seats": (2, MAX_SEATS),
    "straddles": (0, MAX_SEATS - 2),
    "bomb_every": (0, 100),
    "bomb_boards": (1, 2),
    "cap": (1, 20),
    "level_minutes": (1, 120),
    "rebuy_levels": (0, 20),
    "paid_places": (0, 3),
    "turn_seconds": (5, 600),
    "time_bank": (0, 600),
    "pause_seconds": (0, 30),
}
AMOUNTS = ("small_blind", "big_blind", "buy_in", "ante", "bomb_ante", "draw_ante")
OPTIONAL_AMOUNTS = ("max_buy_in", "red_black", "seven_deuce", "stud_ante", "bring_in")


def checked(settings: Settings) -> Settings:
    """The settings as the table will play them, or a refusal that names the field."""
    settings = with_known_games(settings)
    settings = structs.replace(settings, currency=checked_currency(settings.currency))
    for field, (least, most) in COUNTS.items():
        if not least <= getattr(settings, field) <= most:
            raise Refused(f"Choose from {least} to {most}.", field)
    for field in AMOUNTS + OPTIONAL_AMOUNTS:
        check_amount(getattr(settings, field), int(field in AMOUNTS), settings.currency, field)

    # A bomb pot has no blinds and no bring-in, so its own game does not come into this.
    uses = [listing(name).uses for name in settings.played]
    antes_alone = settings.draw_forced == "antes"
    posts_blinds = any("small_blind" in u and not (antes_alone and "draw_ante" in u) for u in uses)
    has_one_blind = not any("straddles" in u for u in uses)
    if settings.bomb_every == 1:
        raise Refused("Leave at least one ordinary hand between bomb pots.", "bomb_every")
    if settings.tournament:
        # Side games would move chips in ways that a tournament does not allow.
        settings = structs.replace(
            settings, straddles=0, red_black=0, seven_deuce=0, bomb_every=0, run_it_twice=False
        )
    elif settings.small_blind > settings.big_blind and posts_blinds:
        small, big = ("ante", "button's") if has_one_blind else ("small blind", "big")
        raise Refused(f"The {small} cannot be more than the {big} blind.", "small_blind")
    elif settings.bring_in > settings.big_blind and any("bring_in" in u for u in uses):
        raise Refused("The bring-in cannot be more than the small bet.", "bring_in")
    elif settings.buy_in < settings.big_blind:
        price = "big blind" if posts_blinds else "bet"
        raise Refused(f"The buy-in must cover at least one {price}.", "buy_in")
    elif 0 < settings.max_buy_in < settings.buy_in:
        raise Refused("This cannot be less than the usual buy-in.", "max_buy_in")
    return structs.replace(settings, title=one_line(settings.title, "title", 40))


def with_known_games(settings: Settings) -> Settings:
    """A mix begins with `game` if that is in it, and otherwise at its top."""
    named = {"game": [settings.game], "games": settings.games}
    for field, names in (named | {"bomb_game": [settings.bomb_game or settings.game]}).items():
        if any(name not in GAMES for name in names):
            raise Refused(f"Choose from {', '.join(GAMES)}.", field)
    settings = structs.replace(settings, games=tuple(dict.fromkeys(settings.games)))
    if settings.rotation != "none" and len(settings.games) < 2:
        raise Refused("Choose at least two games.", "games")
    is_doubled = settings.bomb_every and settings.bomb_boards > 1 and not settings.tournament
    if is_doubled and not any("bomb_boards" in listing(name).uses for name in settings.bomb_games):
        raise Refused("That game has no board to double.", "bomb_boards")
    is_played = settings.game in settings.played
    return settings if is_played else structs.replace(settings, game=settings.games[0])


def check_amount(amount: int, least: int, currency: str, field: str) -> None:
    if amount < least:
        raise Refused(f"The least is {written(least, currency)}.", field)
    if amount > MAX_AMOUNT:
        raise Refused(f"The most is {written(MAX_AMOUNT, currency)}.", field)
