# cython: boundscheck=True, wraparound=True, binding=True
"""PHH's notation for actions, such as "p3 cbr 20"."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from homegame.deck.notation import card_text
from homegame.history.actions import (
    BOARD,
    BRING_IN,
    CHECK_OR_CALL,
    DISCARD,
    FOLD,
    FORFEIT,
    HOLE,
    MUCK,
    NOTHING,
    RAISE,
    SHOW,
    Action,
    any_cards,
)
from homegame.history.amounts import TooFine, to_chips, to_text
from homegame.history.memo import memo
from homegame.history.record import Cards
from homegame.history.verdict import Fault, Status

NUMBER = re.compile(r"(\d{1,30}(\.\d{0,30})?|\.\d{1,30})([eE][-+]?\d{1,2})?", re.ASCII)
SEATS = {f"p{seat + 1}": seat for seat in range(10)}
PLAYERS = tuple(SEATS)
PLAIN_ACTIONS = {"f": FOLD, "cc": CHECK_OR_CALL, "pb": BRING_IN, "sm": MUCK, "sd": DISCARD}
PLAIN_CODES = {FORFEIT: "f", MUCK: "sm", BRING_IN: "pb"}


def with_second_board(actions: list[Any], second: list[Any]) -> list[Any]:
    """The second board of a hand that was run twice is dealt straight after the first."""
    boards = [at for at, action in enumerate(actions) if str(action).split()[:2] == ["d", "db"]]
    after = boards[-1] + 1 if boards else len(actions)
    return [*actions[:after], *(f"d db {cards}" for cards in second), *actions[after:]]


def read_actions(actions: list[Any], text: str, players: int, decimals: int) -> list[Action]:
    read: list[Action] = []
    try:
        read += map(memo(read_action, players, decimals).__getitem__, actions)
    except TooFine:
        raise
    except (TypeError, ValueError) as error:
        cause = "an action must be text" if isinstance(error, TypeError) else str(error)
        raise action_fault("unreadable", cause, actions, len(read), text) from None
    return read


def read_action(action: object, players: int, decimals: int) -> Action:
    if type(action) is not str:
        raise ValueError("an action must be text")
    words = action.partition("#")[0].split()
    if not words:
        return NOTHING, 0, 0, None
    size, player, last = len(words), words[0], words[-1]
    code = words[1] if size > 1 else ""
    if player == "d" and code == "dh" and size == 4:
        return HOLE, seat_of(words[2], players), 0, any_cards(last)
    if player == "d" and code == "db" and size == 3:
        return BOARD, 0, 0, board_cards(last)
    if size == 2 and code in PLAIN_ACTIONS:
        return PLAIN_ACTIONS[code], seat_of(player, players), 0, ()
    if size == 3 and code == "cbr" and NUMBER.fullmatch(last):
        return RAISE, seat_of(player, players), to_chips(float(last), decimals), None
    if size == 3 and code == "sm":
        return SHOW, seat_of(player, players), 0, None if last == "-" else any_cards(last)
    if size == 3 and code == "sd":
        return DISCARD, seat_of(player, players), 0, any_cards(last)
    raise ValueError("this is not a PHH action")


def seat_of(label: str, players: int) -> int:
    seat = SEATS.get(label, players)
    if seat >= players:
        raise ValueError(f"the players are p1 to p{players}, not {label:.20}")
    return seat


def board_cards(text: str) -> Cards:
    cards = any_cards(text)
    if None in cards:
        raise ValueError("a board card cannot be unknown")
    return cards


def action_fault(status: Status, cause: str, actions: list[Any], index: int, text: str) -> Fault:
    where = f"action {index + 1}, {actions[index]!r:.60}"
    return Fault(status, f"{where}: {cause}", line_of_action(actions, index, text))


def line_of_action(actions: list[Any], index: int, text: str) -> int:
    at = max(0, text.find("actions"))
    for action in actions[: index + 1]:
        found = text.find(str(action), at)
        if found < 0:
            break
        at = found + bool(action)
    return text.count("\n", 0, at)


def amount_text(chips: int, decimals: int) -> str:
    """Money keeps its ".00", which tells PokerKit that a whole amount can be divided."""
    if not decimals:
        return str(chips)
    text = to_text(chips, decimals)
    return f"{text}.00" if chips and "." not in text else text


def amounts_text(amounts: Iterable[int], decimals: int, unknown: Sequence[int] = ()) -> str:
    """An array of them, with "inf" for the `unknown` seats."""
    texts = [amount_text(chips, decimals) for chips in amounts]
    for seat in unknown:
        texts[seat] = "inf"
    return f"[{', '.join(texts)}]"


def actions_text(actions: list[Action], decimals: int) -> str:
    texts = [write_action(action, decimals) for action in actions]
    return "['" + "', '".join(texts) + "']" if texts else "[]"


def write_action(action: Action, decimals: int) -> str:
    kind, seat, amount, cards = action
    player = PLAYERS[seat]
    if kind == HOLE:
        return f"d dh {player} {card_text(cards)}"
    if kind == BOARD:
        return f"d db {card_text(cards)}"
    if kind == RAISE:
        return f"{player} cbr {amount_text(amount, decimals)}"
    if kind == SHOW:
        return f"{player} sm {card_text(cards)}{'??' * (amount - len(cards))}"
    if kind == DISCARD:
        return f"{player} sd {card_text(cards)}".rstrip()
    return f"{player} {PLAIN_CODES.get(kind, 'cc')}"
