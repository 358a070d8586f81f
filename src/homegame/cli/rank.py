"""`homegame rank`: name hands and say which wins."""

import json
from typing import Annotated

import typer

from homegame.cli.output import AsJson, fail
from homegame.deck.evaluator import evaluate
from homegame.deck.names import best_five, describe, describe_fully
from homegame.deck.notation import card_list, card_text, cards


def command(
    texts: Annotated[
        list[str],
        typer.Argument(metavar="CARDS...", help="Hands of 5 to 7 cards, such as AsKsQsJsTs."),
    ],
    board: Annotated[str, typer.Option(help="Cards that every hand shares.")] = "",
    as_json: AsJson = False,
) -> None:
    """Name hands and say which wins."""
    try:
        shared = cards(board)
        owns = _hands(texts, shared)
        for own in owns:
            # Omaha uses exactly two of its four, so the best five of all would be a wrong answer.
            if shared and len(own) > 2:
                fail(f"hold'em deals two hole cards, and {card_text(own)!r} has {len(own)}")
        hands = [own + shared for own in owns]
        for hand in hands:
            if not 5 <= len(hand) <= 7:
                fail(f"a hand has 5 to 7 cards, and {card_text(hand)!r} has {len(hand)}")
    except ValueError as problem:
        fail(problem)
    strengths = [evaluate(hand) for hand in hands]
    best = max(strengths)
    winners = [at for at, strength in enumerate(strengths) if strength == best]

    if as_json:
        rows = [
            {
                "cards": card_text(own),
                "strength": strength,
                "name": describe(hand),
                "description": describe_fully(hand),
                "best_five": card_text(best_five(hand)),
            }
            for own, hand, strength in zip(owns, hands, strengths, strict=True)
        ]
        print(json.dumps({"board": card_text(shared), "hands": rows, "winners": winners}))
        return
    names = [describe_fully(hand) for hand in hands]
    name_width, cards_width = max(map(len, names)), 2 * max(map(len, owns))
    verdict = "" if len(hands) == 1 else "wins" if len(winners) == 1 else "ties"
    for own, hand, name, strength in zip(owns, hands, names, strengths, strict=True):
        five = " ".join(card_text([card]) for card in best_five(hand))
        result = verdict if strength == best else ""
        print(f"{card_text(own):{cards_width}}  {name:{name_width}}  {five}  {result}".rstrip())


def _hands(texts: list[str], shared: list[int]) -> list[list[int]]:
    """Each argument is a hand, unless one hand was typed with spaces and no quotes."""
    hands = [cards(text) for text in texts]
    together = [card for hand in hands for card in hand]
    if shared:
        card_list(together + shared)  # Players who share a board share a pack.
    longest = max(map(len, hands))
    return [card_list(together)] if longest < (2 if shared else 5) else hands
