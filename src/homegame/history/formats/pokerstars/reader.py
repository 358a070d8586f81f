"""Reads one hand of PokerStars text, plays it, and compares the result with the one written."""

import re
from functools import partial

from msgspec.structs import replace

from homegame.history.actions import Action
from homegame.history.amounts import in_coarsest_chips
from homegame.history.formats.pokerstars.header import (
    TIME,
    TITLE,
    foreign_or,
    read_stakes,
    read_time,
)
from homegame.history.formats.pokerstars.house_rules import read_game, read_house_rules
from homegame.history.formats.pokerstars.names import OPEN_PAIR
from homegame.history.formats.pokerstars.transcript import Transcript
from homegame.history.games import changed
from homegame.history.playback import BrokenRule, Playback
from homegame.history.readings import COMMON_DOUBTS, Doubt, Reading, settle
from homegame.history.record import Record
from homegame.history.verdict import Fault, Replay, check_winnings, what_is_due
from homegame.rules import Hand, Post

MAX_LINE = 1000  # characters; only chat and stray text are longer, and they are not read


def read_hand(replay: Replay, text: str) -> None:
    title = TITLE.match(text)
    if not title:
        number = re.search(r"\d{5,30}", text.partition("\n")[0])
        replay.number = number[0] if number else ""
        raise foreign_or("this hand has no header such as 'PokerStars Hand #123: ...'", text)
    replay.number = title[2]
    lines = list(map(str.strip, text.split("\n")))
    if len(text) > 5 * MAX_LINE:
        lines = [line[:MAX_LINE] for line in lines]
    time = TIME.search(lines[0])
    try:
        stakes = read_stakes(lines[0][title.end() : time.start() if time else None])
        rules, recipe = read_house_rules(text), stakes.recipe or read_game(text)
        if recipe.opens == "cards" and OPEN_PAIR in lines:
            rules["open_pair"] = True
        in_cents = stakes.currency or "." in stakes.low + stakes.high
        decimals = rules.pop("decimals", 2 if in_cents else 0)
        transcript = in_coarsest_chips(
            partial(Transcript, text, lines, stakes, recipe, rules), decimals
        )
        record = transcript.record
        record.number = title[2]
        record.venue = "PokerStars" if title[1].lower() == "pokerstars" else title[1]
        if time:
            record.time, record.zone = read_time(time), time[7]
    except Fault as fault:
        # Another language's name for hold'em is not another game.
        foreign = foreign_or("", text)
        raise (foreign if foreign.status == "unsupported" else fault) from None
    except ValueError as error:
        raise foreign_or(str(error), text) from None
    doubts: tuple[Doubt, ...] = (partial(second_small_blind_is_live, transcript), *DOUBTS)
    settle(replay, (record, transcript.actions), partial(judge, transcript), doubts)


def judge(transcript: Transcript, replay: Replay, record: Record, actions: list[Action]) -> None:
    try:
        playback = Playback(record, actions)
        playback.run()
    except ValueError as error:
        raise Fault("unreadable", str(error)) from None
    except BrokenRule as broken:
        line = transcript.places[broken.index]
        if line == transcript.torn_line:
            raise Fault("unfinished", "the hand is cut off", line) from None
        raise Fault("illegal", f"{transcript.lines[line]!r:.80}: {broken.cause}", line) from None
    playback.write_up(replay)
    hand = playback.hand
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


def second_small_blind_is_live(
    transcript: Transcript, record: Record, actions: list[Action]
) -> Reading | None:
    """It is dead on PokerStars, but live on some sites that converters copy."""
    late = {seat for kind, seat, _ in transcript.posted if kind == "small blind"}
    posts = [
        Post("post", post.seat, post.amount) if post.kind == "dead" and post.seat in late else post
        for post in record.forced_bets
    ]
    return None if posts == record.posts else (replace(record, posts=posts), actions)


def last_two_have_no_cap(record: Record, actions: list[Action]) -> Reading | None:
    """A cash table keeps its cap heads-up, but a tournament may lift it for its last two."""
    if not (record.tournament and record.game.limit and len(record.stacks) == 2):
        return None
    return replace(record, game=changed(record.game, cap_lifted="two dealt in")), actions


DOUBTS = (*COMMON_DOUBTS, last_two_have_no_cap)


def check_cards(transcript: Transcript, replay: Replay, hand: Hand) -> None:
    for seat, cards, at in transcript.seen:
        held = hand.hole(seat)
        if len({*cards, *held} - {None}) > len(held):
            name = transcript.seats[seat].name
            raise Fault("mismatch", f"the summary has other cards than {name} held", at)
        # A hand that grew or changed before it was mucked is named only as it ended.
        whole = len(cards) == len(set(cards) - {None}) == len(held)
        if None in held and whole and seat in hand.in_hand and (record := replay.record):
            if any(
                set(cards) & set(record.holes[rival]) for rival in hand.in_hand if rival != seat
            ):
                raise Fault("mismatch", "the summary has one card in two hands", at)
            record.holes = [*record.holes[:seat], list(cards), *record.holes[seat + 1 :]]
            in_order = all(known in (None, card) for known, card in zip(held, cards, strict=True))
            taken = {card for other in record.dealt for card in other}.union(*hand.boards)
            fresh = taken.isdisjoint(set(cards) - set(held))
            if in_order and fresh and not record.discards[seat]:
                record.dealt = [*record.dealt[:seat], list(cards), *record.dealt[seat + 1 :]]


def check_money(transcript: Transcript, playback: Playback) -> None:
    record, line = playback.record, transcript.total_line
    # A pot that the site keeps, having bought the winning hand, is named only in the summary.
    bought = {
        seat: won for seat, won in transcript.summary_wins.items() if seat in transcript.cash_outs
    }
    taken = (bought | transcript.collected) or transcript.summary_wins
    for seat, won in transcript.summary_wins.items():
        if taken.get(seat, 0) != won:
            cause = (
                f"{record.names[seat]} collects {record.money(taken.get(seat, 0))}, "
                f"but {record.money(won)} in the summary"
            )
            raise Fault("mismatch", cause, line)

    collected = [taken.get(seat, 0) for seat in range(len(record.stacks))]
    paid_out = sum(collected)
    # Old logs leave out the uncalled bet, and converters count some of it as won.
    if transcript.returned or paid_out + transcript.rake > sum(record.won):
        for event in playback.hand.log:
            if event.kind == "return" and event.seat is not None:
                collected[event.seat] -= event.amount
        for seat, chips in enumerate(playback.unwritten):
            collected[seat] += chips + transcript.returned.get(seat, 0)
    check_winnings(record, collected, line)
    # Some trackers give the total after rake.
    if transcript.total not in (paid_out, paid_out + transcript.rake + playback.hand.carried):
        total = record.money(transcript.total or 0)
        raise Fault("mismatch", f"the total pot of {total} is not what was paid out", line)
    record.collected = collected
