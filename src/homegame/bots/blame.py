"""Asking a bot for its move, and saying which bot went wrong, and where."""

import traceback

from homegame.bots.base import Bot
from homegame.deck.notation import card_text
from homegame.rules import Hand, IllegalAction, View


class BotError(Exception):
    """A bot raised an exception or made an illegal move."""


def play_turn(hand: Hand, bot: Bot, name: str, where: str) -> None:
    view = hand.view(hand.actor)
    try:
        move = bot.act(view)
    except (Exception, SystemExit) as error:
        raise it_raised(f"{name}, {where}", view, error) from error
    try:
        hand.play(move)
    except (IllegalAction, ValueError, TypeError) as error:
        raise it_broke_a_rule(f"{name}, {where}", view, move, error) from None


def it_raised(who: str, view: View, error: BaseException) -> BotError:
    blame = _blame(who, view, f"raised {type(error).__name__}: {error}")
    # Unlike a cause, a note survives the trip back from another process.
    blame.add_note("".join(traceback.format_tb(error.__traceback__)[1:]))
    return blame


def it_broke_a_rule(who: str, view: View, move: object, reason: object) -> BotError:
    return _blame(who, view, f"played {move!r}, which is illegal: {reason}")


def _blame(who: str, view: View, problem: str) -> BotError:
    board = f" on {card_text(view.board)}" if view.board else ""
    return BotError(f"{who}, holding {card_text(view.hole)}{board}, {problem}")
