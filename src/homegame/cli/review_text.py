"""A review, for people."""

import shutil
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

from homegame.cli.output import printable
from homegame.history import Record
from homegame.review import HandReview, NightReview, ReviewedDecision
from homegame.review.naming import symbols
from homegame.table.retelling import money_of

if TYPE_CHECKING:
    from homegame.cli.review import Found

WIDEST = 100
VERDICTS = {"good": "good", "close": "borderline", "mistake": "MISTAKE", "unjudged": "not judged"}


def say(text: str, indent: int = 0) -> None:
    width, margin = min(shutil.get_terminal_size().columns, WIDEST), " " * indent
    text = printable(text.replace("\u00a0", " "))
    lines = textwrap.wrap(
        text, max(width - indent, 30), break_long_words=False, break_on_hyphens=False
    )
    print("\n".join(margin + line for line in lines))


def cards_of(decision: ReviewedDecision) -> str:
    boards = " and ".join(symbols(board) for board in decision.boards if board)
    return " on ".join(filter(None, [symbols(decision.cards) or "unknown cards", boards]))


def print_night(review: NightReview, found: Sequence["Found"]) -> None:
    names = {each.record.players[each.seat] for each in found}
    say(f"{min(names)}: " * (len(names) == 1) + review.summary)
    many_files = len({each.file for each in found}) > 1
    many_games = len({each.record.game.title for each in found}) > 1
    for nth, costly in enumerate(review.costliest, 1):
        decision = costly.decision
        print()
        is_rough = decision.estimate and decision.verdict == "mistake"
        title = found[costly.hand].record.game.title * many_games
        hand = ", ".join(filter(None, [f"Hand {costly.number}".strip(), title]))
        say(f"{nth}. {hand}: {cards_of(decision)}")
        if many_files:
            say(found[costly.hand].file, 3)
        say(f"{decision.situation} {decision.judgement}", 3)
        say(decision.reason + " This is only an estimate." * is_rough, 3)
    print()
    for note in review.notes:
        say(note)
    if review.costliest and (number := review.costliest[0].number):
        name = "name its file and " * many_files
        say(f"To go through a hand, {name}add its number: --hand {number}")


def print_hand(review: HandReview, record: Record) -> None:
    number = f" {review.number}" * bool(review.number)
    say(f"Hand{number}, {review.game}, as {review.player}")
    if not review.decisions:
        say("You had no decision to make.")
    said: set[str] = set()
    for decision in review.decisions:
        is_rough = decision.estimate and decision.verdict != "unjudged"
        verdict = VERDICTS[decision.verdict] + " (an estimate)" * is_rough
        print()
        say(f"{decision.street_name.capitalize()}, {cards_of(decision)}: {verdict}")
        say(f"{decision.situation} {decision.judgement}", 2)
        if decision.reason:
            say(decision.reason, 2)
        print_moves(decision, record)
        for held in decision.ranges:
            if held.seat != review.seat:
                given = ", from the range that you gave" * held.given
                say(f"{held.name}: {held.words[0].lower()}{held.words[1:]}{given}.", 2)
        for note in decision.notes:
            if note not in said:
                say(note, 2)
            said.add(note)


def print_moves(decision: ReviewedDecision, record: Record) -> None:
    moves = [move for move in decision.moves if (move.chance, move.value) != (None, None)]
    if len(moves) < 2:
        return
    money, width = money_of(record), max(len(move.label) for move in moves)
    has_chances = any(move.chance is not None for move in moves)
    who = "Solver" if decision.basis == "solver" else "Bots"
    print(f"      {'':{width}}  {who * has_chances:>6}  {'Worth':>10}")
    for move in moves:
        chance = "" if move.chance is None else f"{move.chance:.0%}"
        value = "" if move.value is None else money(round(move.value))
        line = f"    {'>' if move.played else ' '} {move.label:{width}}  {chance:>6}  {value:>10}"
        print(printable(line.replace("\u00a0", " ").rstrip()))
