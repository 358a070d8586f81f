"""Small PokerNow logs and ledgers, written oldest first and with short names."""

import csv
import io
import re
from datetime import UTC, datetime

from homegame.history import FORMATS, read_bytes, replay, write_hands

FRIDAY = 1_740_772_800  # 2025-02-28, 20:00 UTC
IDS = {"Ann": "a-1_aaaaaa", "Bo": "b2bbbbbbbb", "Cy": "-c3ccccccc", "Di": "d4dddddddd"}
HOLDEM = "No Limit Texas Hold'em"
QUOTE = '"'
SUITS = str.maketrans("cdhs", "♣♦♥♠")


def stamp(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


def spelled(line, labels):
    """`Ann shows a Ah, Td.` as the site writes it."""
    line = re.sub(
        r"\b([2-9TJQKA])([cdhs])\b", lambda m: m[1].replace("T", "10") + m[2].translate(SUITS), line
    )
    labels = {name: f"{name} @ {key}" for name, key in IDS.items()} | labels
    return re.sub(r'(?<!")\b(Ann|Bo|Cy|Di)\b', lambda m: f'"{labels[m[1]]}"', line)


def rows(*parts, start=FRIDAY, labels=None):
    """A row a second, oldest first. `+3 Your hand` comes 3 steps after the row before instead."""
    found, second, step = [], start, 0
    for line in filter(None, map(str.strip, "\n".join(parts).splitlines())):
        if later := re.match(r"\+(\d+) ", line):
            step, line = step + int(later[1]), line[later.end() :]
        else:
            second, step = second + 1, 0
        entry = spelled(line, labels or {}).replace("\\n", "\n")
        found.append([entry, stamp(second + 0.25), str(second * 100_000 + 25_001 + step)])
    return found


def as_csv(table, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(table)
    return text.getvalue()


def log(*parts, **options):
    """The site quotes every entry, and nothing else."""
    newest_first = reversed(rows(*parts, **options))
    lines = [
        f'"{entry.replace(QUOTE, 2 * QUOTE)}",{at},{order}\n' for entry, at, order in newest_first
    ]
    return "entry,at,order\n" + "".join(lines)


def hand(play, stacks="Ann 100, Bo 100, Cy 100", dealer="Ann", game=HOLDEM, number=1, after=""):
    seats = [f"#{2 * nth + 1} {each})" for nth, each in enumerate(stacks.split(", "))]
    roster = re.sub(r"(?<=[a-z]) (?=\d)", " (", " | ".join(seats))
    button = f"dealer: {dealer}" if dealer else "dead button"
    return f"""
        -- starting hand #{number} (id: x{number}y)  {game} ({button}) --
        Player stacks: {roster}
        {play}
        -- ending hand #{number} --
        {after}
    """


BLINDS = "Bo posts a small blind of 1\nCy posts a big blind of 2"
STEAL = f"""{BLINDS}
    Ann raises to 6
    Bo folds
    Cy folds
    Uncalled bet of 4 returned to Ann
    Ann collected 5 from pot"""
FOUR = "Ann 100, Bo 100, Cy 100, Di 100"
BOARD = "Flop:  [2c, 7d, 9h]\nTurn: 2c, 7d, 9h [Js]\nRiver: 2c, 7d, 9h, Js [3s]"
ACES = "Ann shows a Ah, Ad."
CHECKED_DOWN = f"""{BLINDS}
    Ann calls 2
    Bo folds
    Cy checks
    {BOARD.replace("]", "]" + chr(10) + "Cy checks" + chr(10) + "Ann checks")}
    {ACES}
    Ann collected 5 from pot with Pair, A's (combination: Ah, Ad, Js, 9h, 7d)"""
JOINS = "\n".join(f"The player {n} joined the game with a stack of 100." for n in IDS if n != "Di")


def steals(count):
    """A game in which Ann wins 3 a hand, and Bo loses 1 and Cy 2."""
    return [JOINS] + [
        hand(STEAL, f"Ann {100 + 3 * n}, Bo {100 - n}, Cy {100 - 2 * n}", number=n + 1)
        for n in range(count)
    ]


def in_cents(text):
    """A log's amounts as cents mode prints them."""
    amount = r"(?<=[a-z] )\d+(?=[ .\"]|,20)|(?<=\" \()\d+"
    return re.sub(amount, lambda found: f"{int(found[0]) / 100:.2f}", text)


def ledger(*sittings, start=FRIDAY):
    """Each sitting is a name, the seconds at which it began and ended, and its net."""
    header = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
    table = [header.split(",")]
    for name, came, went, net in reversed(sittings):
        times = [stamp(start + came + 0.26), stamp(start + went + 0.26) if went else ""]
        money = [100 + net, 0] if went else ["", 100 + net]
        table.append([name, IDS.get(name, f"id{name}"), *times, 100, *money, net])
    return as_csv(table)


def ledger_of_steals(count, **options):
    sittings = ("Ann", 1, 0, 3 * count), ("Bo", 2, 0, -count), ("Cy", 3, 0, -2 * count)
    return ledger(*sittings, **options)


def replays(*parts, hero="", **options):
    return list(read_bytes(log(*parts, **options).encode(), hero=hero))


def results(played):
    """By name. The hand must also come back whole from both written formats."""
    assert played.status == "ok", played.reason
    record = played.record
    assert replay(record).payoffs == played.hand.payoffs
    for to in FORMATS:
        (back,) = read_bytes("".join(write_hands([record], to)).encode())
        assert (back.status, back.reason, back.record.results) == ("ok", "", record.results), to
    return dict(zip(record.players, record.results, strict=True))
