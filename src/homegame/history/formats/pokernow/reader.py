# cython: boundscheck=True, wraparound=True, binding=True
"""Plays each hand of a log, and compares the result with the money that the log moves."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, pairwise
from typing import cast

import cython
from msgspec.structs import replace

from homegame.history.actions import CALL, CHECK_OR_CALL, Action
from homegame.history.formats.pokernow.entries import Entries
from homegame.history.formats.pokernow.hero import Hero
from homegame.history.formats.pokernow.recording import make_record, order_actions
from homegame.history.formats.pokernow.sheets import read_sheets
from homegame.history.formats.pokernow.side_bets import side_bets_of
from homegame.history.formats.pokernow.table import Table
from homegame.history.formats.pokernow.transcript import Transcript, transcribe
from homegame.history.playback import BrokenRule
from homegame.history.readings import Reading, settle
from homegame.history.record import Record, SideBet
from homegame.history.verdict import Fault, Replay, check_winnings, what_is_due
from homegame.rules import Hand, Post

if not cython.compiled:
    from homegame.history.playback import Playback

NO_HANDS = "this is a PokerNow ledger, which has results but no hands: those are in the game's log"
WHOSE = 'the log does not show whose cards "Your hand" are, so they are left out: '


def read_log(blocks: Iterable[str], name: str, hero: str) -> Iterator[Replay]:
    told = False
    for sheet in read_sheets(blocks):
        if sheet.flaw:
            line, cause = sheet.flaw
            told = True
            yield Replay(name, line, status="unreadable", reason=f"line {line}: {cause}")
        if sheet.entries is None:
            told = True
            reason = f"line {sheet.line}: {NO_HANDS}"
            yield Replay(name, sheet.line, status="unsupported", reason=reason)
        else:
            for replay in replays_of(sheet.entries, name, hero):
                told = True
                yield replay
    if not told:
        yield Replay(name, 1, status="unfinished", reason="line 1: no hand was dealt in this log")


def replays_of(entries: Entries, name: str, named: str) -> Iterator[Replay]:
    hero, asked, first_blind = Hero(entries, named), False, -1
    tournament, in_a_tournament = "", entries.in_a_tournament()
    side_bets = side_bets_of(entries)
    for hand, following in with_the_next(transcribe(entries, Table())):
        replay = Replay(name, entries.lines[hand.start], hand.number)
        if in_a_tournament and not tournament:
            # The log gives it no number and no buy-in. The second in which it began is the first.
            began = entries.time(hand.start)
            tournament = f"{int(began.timestamp()) if began else 1}, 0+0"
        if first_blind < 0 and not hand.big and hand.posted and hand.posted[-1][0] != "big blind":
            # A bomb pot posts no blinds, and the log may not yet have named them.
            blinds = (later.big for later in transcribe(entries, Table()))
            first_blind = next(filter(None, blinds), 0)
        try:
            if hand.fault or not hand.seats:
                raise hand.fault or Fault("unfinished", "the log stops before the deal", hand.at)
            seat = hero.seat_in(hand) if hand.yours else None
            if hand.yours and seat is None and not asked:
                advice = f"they are not those of {named!r:.40}" if named else "name him with --hero"
                replay.notice, asked = WHOSE + advice, True
            bets, blind = side_bets.get(hand.start, ()), max(first_blind, 0)
            in_time = len(hand.shows)
            if following is not None:
                hand.read_late_shows(following)
            try:
                play(replay, hand, following, seat, blind, tournament, bets)
            except Fault:
                if len(hand.shows) == in_time:
                    raise
                del hand.shows[in_time:]  # they may be of a hand that the log lacks
                play(replay, hand, following, seat, blind, tournament, bets)
        except Fault as fault:
            replay.blame(Fault(fault.status, fault.cause, entries.lines[fault.line] - replay.line))
        yield replay


def with_the_next(hands: Iterable[Transcript]) -> Iterator[tuple[Transcript, Transcript | None]]:
    return cast("Iterator[tuple[Transcript, Transcript | None]]", pairwise(chain(hands, [None])))


def play(
    replay: Replay,
    hand: Transcript,
    following: Transcript | None,
    hero: int | None,
    first_blind: int,
    tournament: str,
    side_bets: Sequence[SideBet],
) -> None:
    try:
        record = make_record(hand, hero, first_blind)
    except ValueError as error:
        raise Fault("unreadable", str(error), hand.start) from None
    record.side_bets = side_bets
    if tournament:
        record.tournament, record.level = tournament, hand.level
    actions, places = order_actions(hand, record)
    try:
        judge(hand, following, places, replay, replace(record), actions)
    except Fault:
        doubts = (
            partial(short_posts_set_the_price, hand),
            calls_with_no_turn,
            dead_blinds_are_matched,
        )
        settle(replay, (record, actions), partial(judge, hand, following, places), doubts)


def judge(
    hand: Transcript,
    following: Transcript | None,
    places: list[int],
    replay: Replay,
    record: Record,
    actions: list[Action],
) -> None:
    try:
        playback = Playback(record, actions)
        played = playback.run()
    except ValueError as error:
        raise Fault("unreadable", str(error), hand.start) from None
    except BrokenRule as broken:
        at = places[broken.index]
        raise Fault("illegal", f"{hand.entries.texts[at]!r:.80}: {broken.cause}", at) from None
    playback.write_up(replay)
    if record.finished and hand.gains == played.payoffs:
        return
    last = hand.end if hand.ended else hand.at
    if not (record.finished and hand.winners and hand.ended):
        cause = "the log stops before the hand ends"
        if hand.ended:
            cause = "the actions end" if hand.winners else "the hand ends with no winner"
        due = "" if record.finished else f", and {what_is_due(record, played)}"
        raise Fault("unfinished", cause + due, last)
    check_money(hand, following, record, played, last)


def check_money(
    hand: Transcript, following: Transcript | None, record: Record, played: Hand, last: int
) -> None:
    record.pots, gains = played.pots, list(hand.gains)
    if sum(gains) < 0 and not hand.returned:
        # The first logs have no line for an uncalled bet, and some leave it out of the winnings.
        for event in played.log:
            if event.kind == "return" and event.seat is not None and event.amount == -sum(gains):
                gains[event.seat] += event.amount
    if sum(gains) < 0 and (hand.takes_a_fee or borne_out(hand, following)):
        record.rake = -sum(gains)
    by_seat = zip(gains, record.won, played.payoffs, strict=True)
    collected = [gain + won - payoff for gain, won, payoff in by_seat]
    check_winnings(record, collected, last)
    record.collected = collected


def borne_out(hand: Transcript, following: Transcript | None) -> bool:
    """Whether the winners start the next hand with what this one says that they were paid."""
    later = {} if following is None else following.by_label
    agreed = [
        following is not None
        and following.stacks[later[seat.label]] == hand.stacks[index] + hand.gains[index]
        for index, seat in enumerate(hand.seats)
        if hand.winners >> index & 1 and seat.label in later
    ]
    return bool(agreed) and all(agreed)


def short_posts_set_the_price(
    hand: Transcript, record: Record, actions: list[Action]
) -> Reading | None:
    posts = [
        Post(due.kind, seat, amount)
        for due, (_, seat, amount) in zip(record.forced_bets, hand.posted, strict=False)
    ]
    return None if posts == record.posts else (replace(record, posts=posts), actions)


def calls_with_no_turn(record: Record, actions: list[Action]) -> Reading | None:
    """A player who covers an all-in blind has nothing to decide, but may be asked to call."""
    if all(
        post.amount < record.stacks[post.seat] - record.game.ante for post in record.forced_bets
    ):
        return None
    return record, [(CHECK_OR_CALL, a[1], 0, None) if a[0] == CALL else a for a in actions]


def dead_blinds_are_matched(record: Record, actions: list[Action]) -> Reading | None:
    """They may count towards what their poster can win from each player, as an ante does."""
    posts = [Post("ante", p.seat, p.amount) if p.kind == "dead" else p for p in record.forced_bets]
    return None if posts == record.posts else (replace(record, posts=posts), actions)
