# cython: boundscheck=True, wraparound=True, binding=True
"""The lines of a PokerStars hand, one at a time. Nothing here knows the state of the hand."""

import re
from typing import Any

from homegame.history.actions import (
    BET,
    BRING_IN,
    CALL,
    CHECK,
    DISCARD,
    FOLD,
    MUCK,
    NOTHING,
    RAISE,
    SHOW,
    any_cards,
)
from homegame.history.formats.pokerstars.header import read_amount
from homegame.history.record import Cards

POST = NOTHING + 1
HIDDEN = (None,)  # what a player shows who neither shows nor mucks
POSTS = {
    "the ante": "ante",
    "ante": "ante",
    "small blind": "small blind",
    "big blind": "big blind",
    "button blind": "button blind",
    "small & big blinds": "both",
    "straddle": "straddle",
    "dead blind": "dead",
    "live blind": "post",
}
SUFFIX = re.compile(r" and is all.in| and has reached the \S+ cap| \(disconnect\)")
REMARKS = re.compile(
    r"(is )?(sits|sitting) out|is (dis)?connected|has (timed out|returned).*|leaves the table"
)
BRINGS_IN = re.compile(r"brings[ -]in( low| high)?( for)?")
BRACKETS = re.compile(r"\[([^\[\]]*)\]")


def read_action(text: str, decimals: int) -> tuple[int, int, Any]:
    """What follows "Name: ", as the kind, amount and detail of an action."""
    verb, _, rest = SUFFIX.sub("", text).replace("Rs. ", "").partition(" ")
    if verb == "folds" and (not rest or rest[0] == "["):
        return FOLD, 0, last_cards(rest) if rest else None
    if verb == "checks" and not rest:
        return CHECK, 0, None
    if verb in ("calls", "bets"):
        return CALL if verb == "calls" else BET, read_amount(rest, decimals), None
    if verb == "raises" and "to " in rest:
        increase, _, total = rest.partition("to ")
        by = read_amount(increase.strip(), decimals) if increase else None
        return RAISE, read_amount(total, decimals), by
    what, _, amount = rest.rpartition(" ")
    if verb.startswith("brings") and BRINGS_IN.fullmatch(f"{verb} {what}".strip()):
        return BRING_IN, read_amount(amount, decimals), None
    if verb == "completes" and what in ("to", "it to", "the bet to"):
        return RAISE, read_amount(amount, decimals), None
    if verb == "posts" and what in POSTS:
        return POST, read_amount(amount, decimals), POSTS[what]
    if verb == "shows":
        return SHOW, 0, last_cards(rest) or HIDDEN
    if verb == "mucks":
        return MUCK, 0, None
    if text == "doesn't show hand":
        return SHOW, 0, HIDDEN
    if text.startswith("stands pat"):
        return DISCARD, 0, ()
    if verb == "discards" and re.match(r"[0-7] cards?($| \[)", rest):
        thrown = ("[" in rest and last_cards(rest)) or (None,) * int(rest[0])
        if len(thrown) != int(rest[0]):
            raise ValueError(f"{len(thrown)} cards are named")
        return DISCARD, 0, thrown
    if REMARKS.fullmatch(text):
        return NOTHING, 0, None
    raise ValueError("this is not an action that homegame knows")


def last_cards(text: str) -> Cards:
    """The cards in the last brackets of a line."""
    start, end = text.rfind("["), text.rfind("]")
    if not 0 <= start < end:
        raise ValueError("the cards are missing")
    return read_cards(text[start + 1 : end])


def read_cards(text: str) -> Cards:
    # Trackers write XX for a card that was not shown.
    return any_cards(text.replace("XX", "??").replace("Xx", "??"))


def new_on_board(line: str, board: Cards, first_run: Cards) -> tuple[Cards, Cards]:
    """The cards that a line adds to a board, and the whole board then.

    A board that is run a second time starts with some of the `first_run`'s cards.
    """
    cards = read_cards(line[line.find("[") :]) if line.endswith("]") else ()
    if not cards or None in cards or line.endswith("[]"):
        raise ValueError("the board's cards are missing")
    if first_run and not board:
        board = first_run[: len(set(cards) & set(first_run))]
    # Some programs write only the new cards.
    if len(cards) < 3 and line.count("[") == 1 and set(cards).isdisjoint(board):
        return cards, (*board, *cards)
    if cards[: len(board)] != board or cards == board:
        raise ValueError("the board does not follow from the cards before it")
    return cards[len(board) :], cards
