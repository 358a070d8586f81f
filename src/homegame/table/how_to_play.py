"""A game in a few lines, for someone who knows poker but not this game. Its value says them all."""

from functools import lru_cache
from itertools import groupby

from homegame.rules import Variant

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
BETTING = {"no-limit": "No limit.", "pot-limit": "Pot limit.", "limit": "Fixed bets."}


@lru_cache(maxsize=256)
def how_to_play(game: Variant) -> str:
    betting = BETTING[game.betting] * (game.betting not in game.title.lower())
    lines = [the_deal(game), the_board(game), the_discards(game), who_wins(game), betting]
    return " ".join(filter(None, lines))


def cards(count: int) -> str:
    return f"{NUMBERS[count]} card{'s' * (count != 1)}"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def the_deal(game: Variant) -> str:
    faces = [face for s in game.streets for face in ["down"] * s.hole + ["up"] * s.up]
    pack = f"The pack has only {game.pack} cards. " * (game.pack < 52)
    shared = f", and {NUMBERS[game.board_cards]} more are shared" * bool(game.board_cards)
    at_first = game.streets[0].hole + game.streets[0].up
    if at_first == len(faces) and "up" not in faces:
        return f"{pack}You get {cards(at_first)}{shared}."
    first, later = (
        [f"{NUMBERS[len(list(run))]} {face}" for face, run in groupby(part)]
        for part in (faces[:at_first], faces[at_first:])
    )
    then = f", then {listed(later)}" if later else ""
    return f"{pack}You get {cards(len(faces))}: {listed(first)}{then}{shared}."


def the_board(game: Variant) -> str:
    early, rest = game.streets[0].board, game.scoring.first.size - game.use
    must = f"Play exactly {NUMBERS[game.use]} of yours with {NUMBERS[rest]} shared."
    lines = [
        (early, f"The first bets are made with {NUMBERS[early]} of those already showing."),
        (game.boards > 1, "There are two such boards, each for half of the pot."),
        (game.use, must),
    ]
    return " ".join(text for applies, text in lines if applies)


def the_discards(game: Variant) -> str:
    lines = [
        f"Throw {cards(street.throw)} away after the "
        + (f"betting on the {street.name}." if nth else "first round of betting.")
        for nth, street in enumerate(game.streets)
        if street.throw
    ]
    if draws := sum(street.draw for street in game.streets):
        are = "There is one draw" if draws == 1 else f"There are {NUMBERS[draws]} draws"
        lines.append(f"{are}: swap any cards, or none.")
    return " ".join(lines)


def who_wins(game: Variant) -> str:
    first, second = game.scoring.first, game.scoring.second
    if second is None:
        return first.rule
    high, low = game.scoring.halves
    otherwise = f" With none, {high} takes all." * (not second.every_hand_counts)
    return f"The best {high} and {low} split the pot. {second.rule}{otherwise}"
