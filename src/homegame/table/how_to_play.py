"""A game in a few lines, for someone who knows poker but not this game. Its value says them all."""

from functools import lru_cache

from homegame.rules import Variant

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
TIMES = ("", "once", "twice", "three times")


@lru_cache(maxsize=256)
def how_to_play(game: Variant) -> str:
    lines = [the_deal(game), the_board(game), the_discards(game), who_wins(game)]
    return " ".join(filter(None, lines))


def cards(count: int) -> str:
    return f"{NUMBERS[count]} card{'s' * (count != 1)}"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def the_deal(game: Variant) -> str:
    down, up = sum(s.hole for s in game.streets), sum(s.up for s in game.streets)
    first, pack = game.streets[0], f" from a pack of {game.pack}" * (game.pack < 52)
    if first.hole + first.up == down + up and not up:
        return f"You get {cards(down)}{pack}."
    return (
        f"You get {cards(down + up)}{pack}, {NUMBERS[up]} of them face up: "
        f"{NUMBERS[first.hole + first.up]} at first, and the rest with betting in between."
    )


def the_board(game: Variant) -> str:
    if not game.board_cards:
        return ""
    steps = listed([NUMBERS[street.board] for street in game.streets if street.board])
    early = ", the first before any betting" * bool(game.streets[0].board)
    text = f"{NUMBERS[game.board_cards].capitalize()} shared ones come as {steps}{early}."
    if game.boards > 1:
        text += " There are two such boards, and each wins half of the pot."
    if game.use:
        rest = NUMBERS[game.scoring.first.size - game.use]
        text += f" Exactly {NUMBERS[game.use]} of yours play, with {rest} shared."
    return text


def the_discards(game: Variant) -> str:
    lines = [
        f"After the betting on the {street.name}, you throw {cards(street.throw)} away.".replace(
            "on the pre-flop", "before the flop"
        )
        for street in game.streets
        if street.throw
    ]
    if draws := sum(street.draw for street in game.streets):
        times = TIMES[draws] if draws < len(TIMES) else f"{NUMBERS[draws]} times"
        lines.append(f"Between bets you may swap any of yours {times}, or stand pat (keep them).")
    return " ".join(lines)


def who_wins(game: Variant) -> str:
    first, second = game.scoring.first, game.scoring.second
    if second is None:
        return first.rule
    halves = " and the best ".join(game.scoring.halves)
    otherwise = "" if second.every_hand_counts else " With none, the best hand takes all."
    return f"The best {halves} share the pot. {second.rule}{otherwise}"
