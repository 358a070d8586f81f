"""What a program passes in, checked and turned into what the room takes."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from numbers import Integral, Real
from typing import Any

import msgspec

from homegame.events.settings import NO_SIDE_GAMES, Level, Settings, checked
from homegame.table.games import MIXES
from homegame.table.settings import MAX_AMOUNT
from homegame.table.text import Refused, checked_name, likeness

USUAL = Settings()
USUAL_BIG_BLINDS = 100
ONLY_IN_A_ROOM = ("approval", "starts_at")
STAKES = "small_blind", "big_blind", "ante", "big_blind_ante", "draw_ante", "stud_ante", "bring_in"
ONLY_FOR_CASH = (*NO_SIDE_GAMES, *STAKES, "max_buy_in", "new_players_post")
ONLY_FOR_TOURNAMENTS = (
    *("stack", "levels", "level_minutes", "prizes", "paid_places", "most_entrants"),
    *("late_levels", "re_entries", "rebuy_levels", "add_on", "add_on_chips", "bounty"),
)


def key_of(name: object) -> str:
    """A person is known by his name, however it is capitalised."""
    if not isinstance(name, str):
        raise Refused(f"A name is text, not {name!r:.40}.", "name")
    return key_of_text(name)


@lru_cache(maxsize=4096)
def key_of_text(name: str) -> str:
    return likeness(checked_name(name))


def whole(number: object, what: str) -> int:
    if type(number) is not int and (isinstance(number, bool) or not isinstance(number, Integral)):
        raise Refused(f"The {what} is a whole number, not {number!r:.40}.", what)
    return int(number)


def whole_or_none(number: object, what: str) -> int | None:
    return None if number is None else whole(number, what)


def yes_or_no(answer: object) -> bool:
    if not isinstance(answer, bool):
        raise Refused(f"Give True or False, not {answer!r:.40}.")
    return answer


def settings_of(game: object, given: dict[str, Any], is_tournament: bool) -> Settings:
    """A setting that would have no effect is refused, so that nobody counts on it."""
    try:
        given = msgspec.to_builtins(given | {"game": game}, enc_hook=plain)
        given = games_in(given) | {name: given[name] for name in given if name != "game"}
        given = levels_in(given) if is_tournament else stakes_in(given)
        check_names(given)
        settings = msgspec.convert({"tournament": is_tournament} | given, Settings)
        others = ONLY_FOR_CASH if is_tournament else ONLY_FOR_TOURNAMENTS
        for field in ONLY_IN_A_ROOM + others:
            if getattr(settings, field) != getattr(USUAL, field):
                kind = "A Tournament" if is_tournament else "A CashGame"
                instead = " Give `levels`, or `blinds` with any `ante`." * (field in STAKES)
                raise Refused(f"{kind} has no use for this.{instead}", field)
        if settings.tournament != is_tournament:
            raise Refused("Choose between CashGame and Tournament.", "tournament")
        return checked(settings)
    except Refused as refused:
        setting = refused.field and refused.field.partition(".")[0]
        raise Refused(f"{setting}: {refused.reason}", setting) from None
    except (msgspec.ValidationError, TypeError) as error:
        raise Refused(f"The settings cannot be read: {error}.") from None


def plain(value: object) -> object:
    """NumPy's numbers and arrays, and their like."""
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, Iterable):
        return str(value) if isinstance(value, str) else list(value)
    raise TypeError(f"a {type(value).__name__} is no setting, and a game is given by its name")


def check_names(given: dict[str, Any]) -> None:
    known = (*Settings.__struct_fields__, "blinds")
    if "betting" in given:
        raise Refused("The game's name says it: nlhe, plhe or lhe, for example.", "betting")
    for name in given:
        if name not in known:
            guess = "".join(f" Is it {each}?" for each in get_close_matches(name, known, 1))
            raise Refused(f"There is no such setting.{guess}", name)


def games_in(given: dict[str, Any]) -> dict[str, Any]:
    game = given["game"]
    mixes = {title.lower(): games for title, games in MIXES.items()}
    games = mixes.get(game.lower(), game) if isinstance(game, str) else game
    if isinstance(games, list | tuple):
        first = games[0] if games else ""
        return {"game": first} | ({"games": games, "rotation": "orbit"} if games[1:] else {})
    is_mixed = "games" in given and "rotation" not in given
    return {"game": game} | ({"rotation": "orbit"} if is_mixed else {})


def blinds_in(given: dict[str, Any]) -> tuple[int, int]:
    blinds = given.pop("blinds")
    if not isinstance(blinds, list | tuple) or [type(blind) for blind in blinds] != [int, int]:
        raise Refused("Give the small and the big, as whole numbers: (1, 2).", "blinds")
    return blinds[0], blinds[1]


def stakes_in(given: dict[str, Any]) -> dict[str, Any]:
    """`blinds` and `ante` mean what they do to `homegame.game`, whatever is played."""
    usual: dict[str, Any] = {}
    if ante := given.pop("ante", 0):
        usual = {"antes": "each", "ante": ante, "draw_ante": ante, "stud_ante": ante}
    if given.get("big_blind_ante"):
        usual["antes"] = "big blind"
    if "blinds" in given:
        given["small_blind"], given["big_blind"] = blinds_in(given)
        usual["draw_forced"] = "both" if ante or "draw_ante" in given else "blinds"
    big, most = given.get("big_blind", USUAL.big_blind), given.get("max_buy_in") or MAX_AMOUNT
    if type(big) is int and type(most) is int:
        usual |= {"buy_in": min(USUAL_BIG_BLINDS * big, most), "bomb_ante": min(2 * big, most)}
    return usual | given


def levels_in(given: dict[str, Any]) -> dict[str, Any]:
    """`blinds` and `ante` are those of the first level."""
    fields = Level.__struct_fields__
    if "blinds" in given:
        if given.get("levels"):
            raise Refused("Give these or the levels, which have their own.", "blinds")
        minutes = given.get("level_minutes", USUAL.level_minutes)
        given["levels"] = [(*blinds_in(given), given.pop("ante", 0), minutes)]
    rows = given.get("levels", ())
    if not isinstance(rows, list | tuple):
        return given
    if any(isinstance(row, list | tuple) and len(row) > len(fields) for row in rows):
        raise Refused(f"A level is at most: {', '.join(fields)}.", "levels")
    minutes = {"minutes": given.get("level_minutes", USUAL.level_minutes)}
    rows = [dict(zip(fields, r, strict=False)) if isinstance(r, list | tuple) else r for r in rows]
    return given | {"levels": [minutes | row if isinstance(row, dict) else row for row in rows]}
