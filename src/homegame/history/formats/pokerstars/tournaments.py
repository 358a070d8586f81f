"""What a tournament's hand has besides: its buy-in, its table's number, and who finished where."""

import re

from homegame.history.amounts import ordinal
from homegame.history.record import Record

PRIZE = r"((?:[^\w\s]|Rs\. ?)?\d[\d,]{0,20}(?:\.\d{1,6})?)"
FINISH = re.compile(
    rf"(.+) (?:wins the tournament(?: and receives {PRIZE})?.*"
    rf"|finished the tournament in (\d{{1,7}})\w\w place(?: and received {PRIZE})?.*)"
)
SPACED_POINT = re.compile(r"(?<=\d)\s(?=\.\d)")  # as a rupee prize has
NUMBER = re.compile(r"([0-9]{1,30})(,|$)")
SUM = r"(?:[$€£₹]\d{1,15}(?:\.\d\d?)?|\d{1,15})"
BUY_IN = re.compile(
    rf"({SUM})((?:\+{SUM}){{0,2}})(| USD| EUR| GBP| CAD| INR)|Freeroll|\d+ ?(FPP|SC)"
)


def read_finishes(lines: list[str], names: list[str]) -> list[tuple[int, int, str]]:
    lines = [SPACED_POINT.sub("", line) for line in lines if " the tournament" in line]
    found = [FINISH.fullmatch(line) for line in lines]
    return [
        (names.index(line[1]), int(line[3] or 1), line[2] or line[4] or "")
        for line in found
        if line and line[1] in names
    ]


def finish_lines(record: Record, names: list[str]) -> list[str]:
    """The last place first, as they went out."""
    lines, firsts = [], sum([place == 1 for _, place, _ in record.finishes])
    for seat, place, prize in sorted(record.finishes, key=lambda finish: -finish[1]):
        prize = re.sub(r"^(?![$€£₹]\d)\D+", "", prize)
        prize = prize if re.fullmatch(PRIZE, prize) else ""
        if place == firsts == 1:
            receives = f" and receives {prize}" * bool(prize)
            words = f"wins the tournament{receives} - congratulations!"
        else:
            words = f"finished the tournament in {ordinal(place)} place"
            words += f" and received {prize}." * bool(prize)
        lines.append(f"{names[seat]} {words}")
    return lines


def tournament_number(record: Record) -> str:
    """Or "", for a hand that is written as a cash game's."""
    found = NUMBER.match(record.tournament)
    return found[1] if found else ""


def tournament_title(record: Record) -> str:
    """Trackers need a buy-in to have its fee, and refuse the hand for any other words there."""
    found = BUY_IN.fullmatch(record.tournament.partition(",")[2].strip())
    buy_in = found[0] if found else ""
    if found and found[1] and not found[2]:
        buy_in = f"{found[1]}+{found[1].rstrip('0123456789.')}0{found[3]}"
    return f"Tournament #{tournament_number(record)}, {buy_in}".rstrip()


def tournament_table(record: Record) -> str:
    """Trackers take the second word for the table's number."""
    found = re.search(r"(?:^| )([0-9]{1,6})$", record.table)
    return f"{tournament_number(record)} {found[1] if found else 1}"
