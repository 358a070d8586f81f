"""Who won what on each night of a log or a ledger."""

import io
from itertools import chain

from homegame.history.formats.pokernow.entries import Entries
from homegame.history.formats.pokernow.ledger import read_ledger
from homegame.history.formats.pokernow.night import HandResult, PlayedNight, nights_of_hands
from homegame.history.formats.pokernow.reader import play, with_the_next
from homegame.history.formats.pokernow.sheets import is_ledger, is_log, read_sheets
from homegame.history.formats.pokernow.table import Table
from homegame.history.formats.pokernow.transcript import Transcript, transcribe
from homegame.history.formats.pokernow.words import read_player
from homegame.history.text import read_text
from homegame.history.verdict import Fault, Replay

TOURNAMENT = (
    "this is the log of one table of a tournament, which has neither the places nor the prizes"
)


def read_nights(data: bytes) -> list[PlayedNight]:
    """The results in a PokerNow log or ledger. A ValueError says why there are none."""
    blocks = read_text(io.BytesIO(data))
    first = next(blocks)
    if not (is_log(first) or is_ledger(first)):
        raise ValueError("this is neither a PokerNow log nor a PokerNow ledger")
    nights = []
    for sheet in read_sheets(chain([first], blocks)):
        if sheet.flaw:
            raise ValueError(f"line {sheet.flaw[0]}: {sheet.flaw[1]}")
        nights += read_ledger(sheet) if sheet.entries is None else nights_of_log(sheet.entries)
    if not nights:
        raise ValueError("no hand was played to its end in this game")
    return nights


def nights_of_log(entries: Entries) -> list[PlayedNight]:
    if entries.in_a_tournament():
        raise ValueError(TOURNAMENT)
    table = Table()
    hands = [hand for hand in transcribe(entries, table) if hand.headed]
    whole, results = PlayedNight(0, 0, {}, {}), []
    for hand, following in with_the_next(hands):
        if gains := gains_in(hand, following, whole.nicknames):
            if not (time := entries.time(hand.start)):
                line = entries.lines[hand.start]
                raise ValueError(f"line {line}: the hand has no time: use the site's own file")
            results.append(HandResult(int(hand.number), time.timestamp(), gains))
            whole.in_cents = hand.decimals > 0
    if not results and (fault := next((hand.fault for hand in hands if hand.fault), None)):
        raise ValueError(f"line {entries.lines[fault.line]}: {fault.cause}")
    for at, text in enumerate(entries.texts):
        if text.startswith('The player "'):
            label, _, words = text[len('The player "') :].rpartition('" ')
            if words.startswith(("joined", "quits")) and (time := entries.time(at)):
                marks = whole.joins if words.startswith("joined") else whole.quits
                marks.append((table.last_id(read_player(label).id)[:100], time.timestamp()))
    return nights_of_hands(results, whole)


def gains_in(
    hand: Transcript, following: Transcript | None, nicknames: dict[str, str]
) -> dict[str, int]:
    """By id; empty unless the whole hand is there. Each player's nickname is noted."""
    if hand.fault or not hand.winners:
        return {}
    by_seat = hand.gains
    if sum(by_seat):
        # A fee was taken, or the log is too old to tell of an uncalled bet, or it lacks a line.
        try:
            play(replay := Replay("", 0), hand, following, None, 0, "", ())
        except Fault:
            return {}
        if replay.status != "ok" or not (record := replay.record):
            return {}
        by_seat = record.results
    changes = list(zip([seat.player for seat in hand.seats], by_seat, strict=True))
    for _, payer, payee, amount in hand.payments:
        changes += [(payer, -amount), (payee, amount)]
    gains: dict[str, int] = {}
    for player, change in changes:
        key = hand.table.last_id(player.id)[:100]
        nicknames[key] = player.nickname[:100]
        gains[key] = gains.get(key, 0) + change
    return gains
