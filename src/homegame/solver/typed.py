"""Sizes, lines and locks as people type them, on the command line and on the study page."""

import re
from collections.abc import Iterable
from typing import Any

from homegame import rules
from homegame.rules import Move, Variant
from homegame.solver.lines import steps_of
from homegame.solver.sizes import ALL_IN, STREETS, Size

# A bare 50 is far likelier to mean half the pot than fifty pots.
MOST_BARE_POTS = 10
NUMBER = r"(\d+\.?\d*|\.\d+)"


def sizes_in(text: str, what: str) -> Any:
    """`bets` or `raises`, from "33%, 75% / 75% / 150%, all-in". ";" parts the two players'."""
    players = [_by_street(part, what) for part in text.split(";")]
    if len(players) > 2:
        raise ValueError(f"{what} are for both players, or for each with one ; between")
    return players[0] if len(players) == 1 else tuple(players)


def _by_street(text: str, what: str) -> dict[str, list[Size]]:
    streets = text.split("/")
    if len(streets) not in (1, 3):
        raise ValueError(
            f"{what} are for every street, or for flop/turn/river, as in 33%/75%/50%,100%"
        )
    sizes = [_sizes(street, what) for street in streets]
    return dict(zip(STREETS, sizes * (3 // len(sizes)), strict=True))


def _sizes(text: str, what: str) -> list[Size]:
    text = re.sub(r"all[- ]?in", ALL_IN, re.sub(r"\s+(?=[%x×])", "", text.lower()))
    sizes: list[Size] = []
    for word in text.replace(",", " ").split():
        size = re.fullmatch(NUMBER + ("(%?)" if what == "bets" else "([x×]?)"), word)
        if word == ALL_IN:
            sizes.append(word)
        elif size and what == "bets" and not size[2] and float(size[1]) > MOST_BARE_POTS:
            raise ValueError(
                f"a bet of {word:.20} is {word:.20} pots: write {word:.20}% of the pot"
            )
        elif size and float(size[1]) > (what == "raises"):
            sizes.append(float(size[1]) / (100 if size[2] == "%" else 1))
        elif word != "none":
            form = "50% or 0.5 of the pot" if what == "bets" else "2.5x or 3 times the bet"
            raise ValueError(f"{word!r:.30} is no size for {what}: write {form}, all-in or none")
    return sizes


def game_named(name: str, big_blind: int | None) -> Variant | str:
    if name not in ("nlhe", "lhe"):
        raise ValueError(f"the solver's games are nlhe and lhe, not {name!r:.30}")
    if big_blind is None and name == "lhe":
        raise ValueError("limit needs the big blind, which is the bet on the flop")
    if big_blind is not None and big_blind < 1:
        raise ValueError("the big blind is at least 1")
    return name if big_blind is None else rules.game(name, blinds=(big_blind // 2, big_blind))


def moves_in(line: str) -> list[Move]:
    """The moves of "check, bet 60, call, 7h", without its cards."""
    moves = []
    for step in map(str, steps_of(line.lower())):
        if step in ("fold", "check", "call"):
            moves.append(Move("fold" if step == "fold" else "call"))
        elif total := re.fullmatch(r"(?:bet|raise|all[- ]in)(?: +to)? +([0-9]{1,15})", step):
            moves.append(Move("raise", int(total[1])))
        elif not re.fullmatch(r"(10|[2-9tjqka])[cdhs♣♦♥♠]", step):
            raise ValueError(
                f"{step!r:.30} is no step of a line: write check, bet 60, raise 180, all-in 900, "
                "call, fold or a card, with commas between"
            )
    return moves


def locks_in(texts: Iterable[str]) -> dict[Any, dict[Any, Any]]:
    """Each is a line that ends in a move, "=", and the hands that make it or how often all do."""
    locks: dict[Any, dict[Any, Any]] = {}
    for text in texts:
        line, _, hands = text.partition("=")
        *before, move = steps_of(" ".join(line.lower().split())) or [""]
        if not move or not hands.strip():
            raise ValueError(
                f"{text!r:.40} is no lock: write a line that ends in a move, and then = and a "
                'range or a chance, as in "check, bet 60 = QQ+,AK" or "check = 80%"'
            )
        # "22" is a pair, so only a percentage or a number up to 1 is a chance.
        chance = re.fullmatch(rf"{NUMBER} ?%|(0?\.\d+|[01](?:\.0*)?)", hands.strip())
        rule = (float(chance[2] or 0) or float(chance[1] or 0) / 100) if chance else hands
        locks.setdefault(tuple(before), {})[move] = rule
    return locks
