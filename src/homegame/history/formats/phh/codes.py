"""PHH's codes for games."""

from homegame.history.games import Recipe, by_game, shape_of
from homegame.rules import Variant

STANDARD = {
    "NT": "nlhe",
    "FT": "lhe",
    "NS": "short-deck",
    "PO": "plo",
    "FO/8": "limit-o8",
    "F7S": "stud",
    "F7S/8": "stud8",
    "FR": "razz",
    "N2L1D": "27-single",
    "F2L3D": "27-triple",
    "FB": "badugi",
}
# Five-card draw has codes of our own, and `_variant` says what they mean.
OUR_CODES = {"N5D": "draw", "F5D": "limit-draw"}
FIVE_CARD_DRAW = "five-card draw"
SPELLED_OUT = "homegame"  # the code of any other game, which is then in `_game`
# These are read through their no-limit rows, and so come as a `Holdem` or a `Draw`.
PLAIN_ROWS = {"lhe": "nlhe", "plhe": "nlhe", "limit-draw": "draw"}
BETTING = {"N": "no-limit", "P": "pot-limit", "F": "limit"}

RECIPES = {
    code: Recipe(PLAIN_ROWS.get(name, name), betting=BETTING[code[0]])
    for code, name in (STANDARD | OUR_CODES | {"PT": "plhe"}).items()
}
CODES = {(RECIPES[code].shape, BETTING[code[0]]): code for code in STANDARD | OUR_CODES}


@by_game
def code_of(game: Variant) -> str:
    return CODES.get((shape_of(game), game.betting), SPELLED_OUT)
