"""A game as it is stored and sent. These keys are a format: they outlast any argument's name."""

from typing import Any, Literal, NotRequired, TypedDict, cast

from homegame.rules.street import Street
from homegame.rules.variant import Variant


class StoredStreet(TypedDict):
    """A step that the street does not have is left out."""

    name: str
    draw: NotRequired[bool]
    hole: NotRequired[int]
    up: NotRequired[int]
    board: NotRequired[int]
    big_bet: NotRequired[bool]
    throw: NotRequired[int]


class StoredVariant(TypedDict):
    streets: list[StoredStreet]
    rankings: list[str]
    use: int
    pack: int
    boards: int
    opens: Literal["blinds", "button", "cards"]
    betting: Literal["no-limit", "pot-limit", "limit"]
    blinds: list[int]
    ante: int
    big_blind_ante: int
    bring_in: int
    bomb_pot: int
    bets: list[int]  # the least bet, and limit's big bet
    cap: int | None
    cap_lifted: Literal["two dealt in", "two in round", "never"]
    straddle: Literal["dead", "live"]
    house: list[str]  # those of `HOUSE_RULES` that are on


# Each stored word, with the argument that it stands for.
STEPS = {"draw": "draw", "hole": "hole", "up": "up", "board": "board"}
STEPS |= {"big_bet": "big_bet", "throw": "throw"}
HOUSE_RULES = {
    "open pair": "open_pair",
    "run it twice": "run_it_twice",
    "carry": "carry",
    "pass out": "pass_out",
    "free fold": "free_fold",
    "muck all-in": "muck_all_in",
}


def stored(game: Variant) -> StoredVariant:
    streets = [
        {"name": street.name}
        | {word: getattr(street, step) for word, step in STEPS.items() if getattr(street, step)}
        for street in game.streets
    ]
    data = {
        "streets": streets,
        "rankings": list(game.rankings),
        "use": game.use,
        "pack": game.pack,
        "boards": game.boards,
        "opens": game.opens,
        "betting": game.betting,
        "blinds": list(game.blinds),
        "ante": game.ante,
        "big_blind_ante": game.big_blind_ante,
        "bring_in": game.bring_in,
        "bomb_pot": game.bomb_pot,
        "bets": [game.min_bet, game.big_bet],
        "cap": game.cap,
        "cap_lifted": game.cap_lifted,
        "straddle": game.straddle,
        "house": [word for word, rule in HOUSE_RULES.items() if getattr(game, rule)],
    }
    return cast(StoredVariant, data)


def restored(data: StoredVariant) -> Variant:
    try:
        min_bet, big_bet = data["bets"]
        house: dict[str, Any] = {HOUSE_RULES[word]: True for word in data["house"]}
        return Variant(
            [restored_street(dict(street)) for street in data["streets"]],
            rankings=data["rankings"],
            use=data["use"],
            pack=data["pack"],
            boards=data["boards"],
            opens=data["opens"],
            betting=data["betting"],
            blinds=data["blinds"],
            ante=data["ante"],
            big_blind_ante=data["big_blind_ante"],
            bring_in=data["bring_in"],
            bomb_pot=data["bomb_pot"],
            min_bet=min_bet,
            big_bet=big_bet,
            cap=data["cap"],
            cap_lifted=data["cap_lifted"],
            straddle=data["straddle"],
            **house,
        )
    except KeyError as key:
        raise ValueError(f"this is not a stored game: {key} is missing or unknown") from None
    except TypeError as problem:
        raise ValueError(f"this is not a stored game: {problem}") from None


def restored_street(words: dict[str, Any]) -> Street:
    return Street(words.pop("name"), **{STEPS[word]: value for word, value in words.items()})
