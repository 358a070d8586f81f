"""The site's names for games, for their betting and for their streets."""

import re
from functools import lru_cache

from homegame.history.games import Recipe, by_game, shape_of
from homegame.history.verdict import Fault
from homegame.rules import Street, Variant
from homegame.rules.catalogue import HI_LO

OUR_GAME = "Homegame"  # stands for any game that the site does not deal
OPEN_PAIR = "Pair on board - a double bet is allowed"
RECIPES = {
    "Hold'em": Recipe("nlhe"),
    "6+ Hold'em": Recipe("short-deck"),
    "Split Hold'em": Recipe("nlhe", boards=2),
    "Omaha": Recipe("plo"),
    "Split Omaha": Recipe("plo", boards=2),
    "Omaha Hi/Lo": Recipe("plo8"),
    "5 Card Omaha": Recipe("plo5"),
    "5 Card Omaha Hi/Lo": Recipe("big-o"),
    "6 Card Omaha": Recipe("plo6"),
    "Courchevel": Recipe("courchevel"),
    "Courchevel Hi/Lo": Recipe("courchevel", rankings=HI_LO),
    "7 Card Stud": Recipe("stud"),
    "7 Card Stud Hi/Lo": Recipe("stud8"),
    "Razz": Recipe("razz"),
    "5 Card Draw": Recipe("draw"),
    "Single Draw 2-7 Lowball": Recipe("27-single"),
    "Triple Draw 2-7 Lowball": Recipe("27-triple"),
    "Badugi": Recipe("badugi"),
}
NAMES = {recipe.shape: name for name, recipe in RECIPES.items()}
FUSION = (
    Street("pre-flop", hole=2),
    Street("flop", hole=1, board=3),
    Street("turn", hole=1, board=1, big_bet=True),
    Street("river", board=1, big_bet=True),
)
ONLY_READ = {
    "Showtime Hold'em": RECIPES["Hold'em"],  # folded hands are turned up
    "Showtime Omaha": RECIPES["Omaha"],
    "Deep Water Hold'em": RECIPES["Hold'em"],  # with growing antes
    "4 Card Omaha": RECIPES["Omaha"],
    "6 Card Omaha Hi/Lo": Recipe("plo6", rankings=HI_LO),
    "Fusion": Recipe("plo", streets=FUSION),
}

BETTING_NAMES = {"no-limit": "No Limit", "pot-limit": "Pot Limit", "limit": "Limit"}
POT_THEN_NO_LIMIT = "Pot Limit Pre-Flop, No Limit Post-Flop"
BETTING = {name.lower(): betting for betting, name in BETTING_NAMES.items()} | {
    "fixed limit": "limit",
    POT_THEN_NO_LIMIT.lower(): "no-limit",
}

# By the catalogue's name for a street: its marker, and when a player who folds on it did so.
STREET_WORDS = {
    "pre-flop": ("HOLE CARDS", "before Flop"),
    "flop": ("FLOP", "on the Flop"),
    "turn": ("TURN", "on the Turn"),
    "river": ("RIVER", "on the River"),
    "third street": ("3rd STREET", "on the 3rd Street"),
    "fourth street": ("4th STREET", "on the 4th Street"),
    "fifth street": ("5th STREET", "on the 5th Street"),
    "sixth street": ("6th STREET", "on the 6th Street"),
    "seventh street": ("RIVER", "on the River"),
    "deal": ("DEALING HANDS", "before the Draw"),
    "draw": ("", "after the Draw"),
    "first draw": ("FIRST DRAW", "after the 1st Draw"),
    "second draw": ("SECOND DRAW", "after the 2nd Draw"),
    "third draw": ("THIRD DRAW", "after the 3rd Draw"),
}


@by_game
def name_of(game: Variant) -> str:
    return NAMES.get(shape_of(game), OUR_GAME)


def plain(name: str) -> str:
    """A name without the case and punctuation in which programs differ."""
    return re.sub(r"[^a-z0-9+]", "", name.lower().replace("h/l", "hi/lo")).replace("low", "lo")


KNOWN: dict[str, Recipe | None] = {plain(OUR_GAME): None}
KNOWN |= {plain(name): recipe for name, recipe in (RECIPES | ONLY_READ).items()}


def recipe_named(name: str) -> Recipe | None:
    if plain(name) not in KNOWN:
        raise Fault("unsupported", f"{name:.80} is not a game that homegame plays")
    return KNOWN[plain(name)]


@lru_cache(maxsize=64)
def street_words(game_name: str, streets: int) -> list[tuple[str, str]]:
    """A user's names for streets are not written, since they could pass for anything."""
    if game_name in RECIPES:
        return [STREET_WORDS[street.name] for street in RECIPES[game_name].streets]
    later = [(f"STREET {nth}", f"on Street {nth}") for nth in range(2, streets + 1)]
    return [("HOLE CARDS", "on Street 1"), *later]
