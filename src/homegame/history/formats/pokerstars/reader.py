# cython: boundscheck=True, wraparound=True, binding=True
"""Reads one hand of PokerStars or GGPoker text, plays it, and compares the result."""

import re
from functools import partial
from typing import Any

import cython
from msgspec.structs import replace

from homegame.history.actions import Action
from homegame.history.amounts import TooFine, in_coarsest_chips
from homegame.history.formats.pokerstars.clock import agree, check_zone
from homegame.history.formats.pokerstars.doubts import DOUBTS
from homegame.history.formats.pokerstars.ggpoker import read_gg_stakes
from homegame.history.formats.pokerstars.header import (
    TIME,
    TITLE,
    Stakes,
    foreign_or,
    read_stakes,
)
from homegame.history.formats.pokerstars.house_rules import RULES_LINE, read_game, read_house_rules
from homegame.history.formats.pokerstars.names import OPEN_PAIR
from homegame.history.formats.pokerstars.seats import outcome_of
from homegame.history.formats.pokerstars.tournaments import read_finishes
from homegame.history.games import Recipe
from homegame.history.playback import BrokenRule
from homegame.history.readings import settle
from homegame.history.record import Record
from homegame.history.sites import site_of
from homegame.history.verdict import Fault, Replay, what_is_due
from homegame.rules import Hand

if not cython.compiled:
    from homegame.history.formats.pokerstars.assembly import make_record, order_actions
    from homegame.history.formats.pokerstars.checks import check_cards, check_money
    from homegame.history.formats.pokerstars.spelling import count_starting, lines_of, read_time
    from homegame.history.formats.pokerstars.transcript import Transcript
    from homegame.history.playback import Playback

LOST = re.compile(r"\b(lost|mucked|folded)\b")


def read_hand(replay: Replay, text: str) -> None:
    transcript, record = prepare(replay, text)
    try:
        judge(transcript, replay, record, transcript.actions)
    except Fault as fault:
        if fault.status not in ("illegal", "mismatch"):
            raise
        # Few hands come to this, so it is cheaper to read them again than to keep a copy of all.
        transcript, record = prepare(replay, text)
        settle(replay, (record, transcript.actions), partial(judge, transcript), DOUBTS)


def prepare(replay: Replay, text: str) -> tuple[Transcript, Record]:
    title = TITLE.match(text)
    if not title:
        number = re.search(r"\d{5,30}", text.partition("\n")[0])
        replay.number = number[0] if number else ""
        raise foreign_or("this hand has no header such as 'PokerStars Hand #123: ...'", text)
    site = title[1]
    replay.number = title[2] or title[3]
    lines = lines_of(text)
    header, after_title = lines[0], title.end()
    time = TIME.search(header, after_title)
    try:
        words = header[after_title : time.start() if time else None]
        stakes = read_stakes(words) if site else read_gg_stakes(words)
        rules = read_house_rules(text) if count_starting(lines, RULES_LINE) else {}
        recipe = stakes.recipe or read_game(text)
        if recipe.opens == "cards" and OPEN_PAIR in lines:
            rules["open_pair"] = True
        in_cents = stakes.currency or "." in stakes.low + stakes.high
        decimals = rules.pop("decimals", 2 if in_cents else 0)
        if "currency" in rules:
            stakes = replace(stakes, currency=rules.pop("currency"))
        try:
            transcript, record = transcribe(text, lines, recipe, stakes, rules, decimals)
        except TooFine:
            read = partial(transcribe, text, lines, recipe, stakes, rules)
            transcript, record = in_coarsest_chips(read, decimals)
        order_actions(transcript)
        record.number, record.venue = replay.number, transcript.converted_from or venue_of(site)
        if time:
            record.time, record.zone = read_time(header, time), time[7]
            if header.endswith(" ET]") and time[7] != "ET" and not hours_agree(header, time):
                check_zone(record, header)
        if stakes.tournament and " the tournament" in text:
            record.finishes = read_finishes(lines, record.players)
    except Fault as fault:
        # Another language's name for hold'em is not another game.
        foreign = foreign_or("", text)
        raise (foreign if foreign.status == "unsupported" else fault) from None
    except ValueError as error:
        raise foreign_or(str(error), text) from None
    return transcript, record


def transcribe(
    text: str,
    lines: list[str],
    recipe: Recipe,
    stakes: Stakes,
    rules: dict[str, Any],
    decimals: int,
) -> tuple[Transcript, Record]:
    transcript = Transcript(text, lines, recipe, bool(stakes.tournament), decimals)
    return transcript, make_record(transcript, stakes, rules)


def hours_agree(header: str, time: re.Match[str]) -> bool:
    """A quick look at the two times in a header, which is all that most need."""
    start = header.rfind("[") + 1
    eastern = header[start : header.find(":", start)]
    return agree(header[time.start(1) : time.end(4)], time[7], eastern)


def venue_of(site: str | None) -> str:
    return "GGPoker" if not site else "PokerStars" if site.lower() == "pokerstars" else site


def judge(transcript: Transcript, replay: Replay, record: Record, actions: list[Action]) -> None:
    try:
        playback = Playback(record, actions)
        hand = playback.run()
    except ValueError as error:
        raise Fault("unreadable", str(error)) from None
    except BrokenRule as broken:
        line = transcript.places[broken.index]
        if line == transcript.torn_line:
            raise Fault("unfinished", "the hand is cut off", line) from None
        raise Fault("illegal", f"{transcript.lines[line]!r:.80}: {broken.cause}", line) from None
    if hand.phase == "showdown" and transcript.total is not None:
        muck_losers(transcript, hand, site_of(record.venue).unseen_winners)
    playback.write_up(replay)
    if transcript.total is None:
        cause = "the hand is cut off before its result"
        due = "" if record.finished else f", and {what_is_due(record, hand)}"
        raise Fault("unfinished", cause + due, "\n".join(transcript.lines).rstrip().count("\n"))
    if not record.finished:
        cause = f"the actions end, but {what_is_due(record, hand)}"
        raise Fault("unfinished", cause, transcript.total_line)
    record.pots = hand.pots
    check_cards(transcript, replay, hand)
    check_money(transcript, playback)


def muck_losers(transcript: Transcript, hand: Hand, also_shown: bool) -> None:
    """Some texts have no line for a muck, and say only in the summary that the hand lost."""
    summary = "\n".join(transcript.lines[transcript.summary_line :])
    shown, sizes = hand.shown, hand.hand_sizes
    mucked = {event.seat for event in hand.log if event.kind == "muck"}
    for was_shown in range(1 + also_shown):
        for seat in hand.in_hand:
            if seat in mucked or seat in transcript.collected or seat in transcript.summary_wins:
                continue
            is_due = hand.phase == "showdown" and was_shown == (len(shown[seat]) == sizes[seat])
            if is_due and LOST.search(outcome_of(transcript.seats[seat], summary)):
                hand.muck(seat)
