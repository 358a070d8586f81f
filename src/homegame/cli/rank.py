"""`homegame rank`: name hands and say which wins."""

import json
from typing import Annotated, Any

import typer

from homegame.cli.output import AsJson, fail
from homegame.deck.names import ANY_FIVE
from homegame.deck.notation import card_list, card_text, cards
from homegame.deck.rankings.scoring import Made
from homegame.rules import catalogue

GAME_BY_HOLE_CARDS = {3: "crazy-pineapple", 4: "plo", 5: "plo5", 6: "plo6"}
# What each player makes for one half of the pot, which may be nothing.
Half = list[Made | None]


def command(
    texts: Annotated[
        list[str],
        typer.Argument(metavar="CARDS...", help="Hands of 5 to 7 cards, such as AsKsQsJsTs."),
    ],
    board: Annotated[str, typer.Option(help="Cards that every hand shares.")] = "",
    game: Annotated[
        str | None, typer.Option(help="Such as plo or razz. Give each player's own cards.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Name hands and say which wins."""
    try:
        shared = cards(board)
        owns = _hands(texts, shared, fewest=2 if shared or game else 5)
        halves = _best_fives(owns, shared) if game is None else _in_game(game, owns, shared)
    except ValueError as problem:
        fail(problem)
    if not as_json:
        _print(owns, halves)
        return
    first, *second = halves.values()
    rows = [{"cards": card_text(own), **_row(first[at])} for at, own in enumerate(owns)]
    answer = {"board": card_text(shared), "hands": rows, "winners": _winners(first)}
    for lows in second:
        answer["low_winners"] = _winners(lows)
        for row, low in zip(rows, lows, strict=True):
            row["low"] = _row(low) or None
    print(json.dumps(answer if game is None else {"game": game, **answer}))


def _hands(texts: list[str], shared: list[int], fewest: int) -> list[list[int]]:
    """Each argument is a hand, unless one hand was typed with spaces and no quotes."""
    hands = [cards(text) for text in texts]
    together = [card for hand in hands for card in hand]
    if shared:
        card_list(together + shared)  # Players who share a board share a pack.
    return [card_list(together)] if max(map(len, hands)) < fewest else hands


def _best_fives(owns: list[list[int]], shared: list[int]) -> dict[str, Half]:
    for own in owns:
        # Omaha uses exactly two of its four, so the best five of all would be a wrong answer.
        if shared and len(own) > 2:
            other = GAME_BY_HOLE_CARDS.get(len(own), "NAME")
            fail(
                f"hold'em deals two hole cards, and {card_text(own)!r} has {len(own)}: "
                f"for another game, add --game {other}"
            )
        if not 5 <= len(hand := own + shared) <= 7:
            fail(f"a hand has 5 to 7 cards, and {card_text(hand)!r} has {len(hand)}")
    return {"": [ANY_FIVE.rank(own + shared)[0] for own in owns]}


def _in_game(name: str, owns: list[list[int]], shared: list[int]) -> dict[str, Half]:
    scoring = catalogue.game(name).scoring
    for own in owns:
        scoring.evaluate(own, shared)  # which refuses too few cards to compare
    hands = [{made.half: made for made in scoring.rank(own, shared)} for own in owns]
    return {half: [hand.get(half) for hand in hands] for half in scoring.halves}


def _winners(half: Half) -> list[int]:
    best = max(made.strength if made else 0 for made in half)
    return [at for at, made in enumerate(half) if made and made.strength == best]


def _row(made: Made | None) -> dict[str, Any]:
    if made is None:
        return {}
    words = {"name": made.kind, "description": made.name}
    return {"strength": made.strength, **words, "best_five": card_text(made.cards)}


def _print(owns: list[list[int]], halves: dict[str, Half]) -> None:
    lines = []
    for at, own in enumerate(owns):
        label = card_text(own)
        for name, half in halves.items():
            made, winners = half[at], _winners(half)
            verdict = f"{'wins' if len(winners) == 1 else 'ties'} {name}"
            best = " ".join(card_text([card]) for card in made.cards) if made else ""
            result = verdict if at in winners and len(owns) > 1 else ""
            lines.append((label, made.name if made else f"No {name}", best, result))
            label = ""
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
