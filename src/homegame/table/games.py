"""The catalogue as a table offers it, and the game that its settings make of each name."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from homegame.history.stored import variant_of
from homegame.rules import GAMES, Variant, game

if TYPE_CHECKING:
    from homegame.table.settings import TableSettings

GameName = str

CLASSICS = ("nlhe", "lhe", "draw")
FEATURED = (*CLASSICS, "plo")
HORSE = ("lhe", "limit-o8", "razz", "stud", "stud8")
MIXES = {"HORSE": HORSE, "Eight-game": ("27-triple", *HORSE, "nlhe", "plo")}


class Listing(Struct, frozen=True):
    """A game as the pages offer it. `uses` are those that apply of the settings that may not."""

    name: GameName
    title: str
    summary: str
    family: str
    featured: bool
    seats: int
    uses: tuple[str, ...]

    @property
    def too_many(self) -> str:
        return too_many_for(self.title, self.seats)


@cache
def listing(name: GameName) -> Listing:
    row, usual = GAMES[name], game(name)
    about = row.title, row.summary, row.family, name in FEATURED
    return Listing(name, *about, usual.max_players, settings_used_by(usual))


def listings() -> list[Listing]:
    return [listing(name) for name in dict.fromkeys([*FEATURED, *GAMES])]


def settings_used_by(usual: Variant) -> tuple[str, ...]:
    has_blinds, antes_alone = posts_blinds(usual), usual.opens == "blinds" and not usual.blinds[1]
    uses = {
        ("small_blind",): usual.opens != "cards",
        ("antes", "ante", "big_blind_ante"): has_blinds,
        ("straddles", "straddle", "new_players_post"): usual.opens == "blinds",
        ("red_black", "run_it_twice", "rabbit_hunt", "bomb_boards"): usual.board_cards,
        ("seven_deuce",): max(usual.scoring.hole_sizes) == 2 and usual.pack == 52,
        ("cap", "cap_lifted"): usual.limit or antes_alone,
        ("draw_ante", "draw_forced"): antes_alone,
        ("draw_betting",): antes_alone and not usual.limit,
        ("pass_out",): usual.carry,
        ("stud_ante", "bring_in"): usual.opens == "cards",
        ("open_pair",): usual.opens == "cards" and usual.rankings == ("high",),
        ("trips_beat_straight",): "short-deck" in usual.rankings,
    }
    return tuple(name for names, applies in uses.items() if applies for name in names)


def posts_blinds(variant: Variant) -> bool:
    """Whether a small and a big blind go round the table."""
    return variant.opens == "blinds" and variant.blinds[1] > 0


def rules_for(settings: "TableSettings", name: GameName, bomb_boards: int = 0) -> dict[str, Any]:
    """What `game` is given besides the name. With `bomb_boards`, the hand is a bomb pot."""
    uses, big = listing(name).uses, settings.big_blind
    rules: dict[str, Any] = {
        "blinds": [min(settings.small_blind, big), big],
        "min_bet": big,
        "cap": settings.cap,
        "cap_lifted": settings.cap_lifted,
        "straddle": settings.straddle,
        "bomb_pot": settings.bomb_ante if bomb_boards else 0,
        "betting": GAMES[name].settings["betting"],
    }
    if "antes" in uses:
        rules["ante"] = settings.ante if settings.antes == "each" else 0
        rules["big_blind_ante"] = (settings.big_blind_ante or big) * (settings.antes == "big blind")
    if "draw_forced" in uses:
        rules["blinds"] = [0, 0] if settings.draw_forced == "antes" else rules["blinds"]
        rules["ante"] = 0 if settings.draw_forced == "blinds" else settings.draw_ante
    if "draw_betting" in uses:
        rules["betting"] = settings.draw_betting
    if "bring_in" in uses:
        rules["ante"], rules["bring_in"] = (
            settings.stud_ante or None,
            min(settings.bring_in, big) or None,
        )
    for switch in "pass_out", "run_it_twice", "open_pair", "trips_beat_straight":
        if switch in uses:
            rules[switch] = getattr(settings, switch)
    if bomb_boards > 1 and "bomb_boards" in uses:
        rules |= {"boards": bomb_boards, "run_it_twice": False}
    return rules


@lru_cache(maxsize=1024)
def variant_for(settings: "TableSettings", name: GameName, bomb_boards: int = 0) -> Variant:
    """The very object that its hands are dealt by, since two that are equal compare slowly."""
    return variant_of(game(name, **rules_for(settings, name, bomb_boards)).as_dict())


@lru_cache(maxsize=1024)
def has_blinds(settings: "TableSettings", name: GameName) -> bool:
    return posts_blinds(variant_for(settings, name))


def in_a_sentence(title: str) -> str:
    """Only the names of places and of letters keep their capitals."""
    is_proper = title.startswith(("Omaha", "Big O", "Courchevel"))
    return title if is_proper else title[0].lower() + title[1:]


def too_many_for(title: str, seats: int) -> str:
    return f"One pack serves at most {seats} players in {in_a_sentence(title)}."


def title_of_games(settings: "TableSettings") -> str:
    if settings.rotation == "none":
        return listing(settings.game).title
    if settings.rotation == "dealer":
        return "Dealer's choice"
    return {games: title for title, games in MIXES.items()}.get(settings.games, "Mixed games")
