"""What a history leaves open. If a hand fails as it is first read, each other reading is tried."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from homegame.history.actions import BOARD, DISCARD, DRAWN, FOLD, HOLE, SHOW, Action
from homegame.history.games import changed
from homegame.history.record import LIVE_POSTS, Record
from homegame.history.verdict import Fault, Replay
from homegame.rules import Post

Reading = tuple[Record, list[Action]]
Doubt = Callable[[Record, list[Action]], Reading | None]
Judge = Callable[[Replay, Record, list[Action]], None]
SPARE_CARDS = 5  # a dealer burns up to four, and may keep back the pack's last


def settle(replay: Replay, reading: Reading, judge: Judge, doubts: Iterable[Doubt]) -> None:
    """`judge` plays a reading, and raises its `Fault`. If none holds, the first one's stands."""
    try:
        judge(replay, replace(reading[0]), reading[1])
    except Fault as fault:
        if fault.status not in ("illegal", "mismatch"):
            raise
        for other, moves in other_readings(reading, doubts):
            trial = replace(replay)
            try:
                judge(trial, replace(other), moves)
            except Fault as second:
                if second.status != "unfinished":
                    continue
                trial.blame(second)
            replay.hand, replay.outline = trial.hand, trial.outline
            replay.status, replay.reason = trial.status, trial.reason
            return
        raise


def other_readings(reading: Reading, doubts: Iterable[Doubt]) -> Iterator[Reading]:
    """Each doubt that applies, alone and together with those before it."""
    readings = [reading]
    for doubt in doubts:
        more = [other for each in readings if (other := doubt(*each))]
        yield from more
        readings += more


def posts_as_paid(record: Record) -> list[Post]:
    """The forced bets, where a short blind or straddle is called for just what it came to."""
    left, posts, price = list(record.stacks), [], 0
    for post in record.forced_bets:
        paid = min(post.amount, left[post.seat])
        left[post.seat] -= paid
        if post.kind not in LIVE_POSTS:
            posts.append(post)
        elif paid or (price and post.kind == "big blind"):
            # Play opens on the big blind's left, also if his ante left him nothing to post.
            posts.append(Post(post.kind, post.seat, paid or price))
            price = max(price, paid)
    return posts


def trips_beat_a_straight(record: Record, actions: list[Action]) -> Reading | None:
    """No format says which way a short-deck game ranks them."""
    if record.game.rankings != ("short-deck",):
        return None
    return replace(record, game=changed(record.game, rankings=("short-deck-trips",))), actions


def dead_cards_dealt_again(record: Record, actions: list[Action]) -> Reading | None:
    """Houses reshuffle at different moments, and some put a player's own discards back.

    A dead card that comes again from a pack that is running out is unknown the first time.
    """
    actions, dealt, again = list(actions), 0, False
    named: dict[int, list[int]] = {}  # for each card, the actions that name it
    owners: dict[int, int] = {}
    dead: set[int] = set()
    for index, (kind, seat, _, cards) in enumerate(actions):
        if kind == FOLD:
            dead.update([card for card, owner in owners.items() if owner == seat])
        if kind not in (HOLE, DRAWN, BOARD, SHOW, DISCARD) or not cards:
            continue
        dealt += len(cards) * (kind in (HOLE, DRAWN, BOARD))
        for card in set(cards) - {None}:
            is_new = kind != SHOW or owners.get(card) != seat
            if card in dead and is_new and dealt + SPARE_CARDS > record.game.pack:
                for earlier in named.pop(card):
                    *head, detail = actions[earlier]
                    blanked = [None if each == card else each for each in detail]
                    actions[earlier] = (head[0], head[1], head[2], blanked)
                dead.remove(card)
                again = True
            named.setdefault(card, []).append(index)
            owners[card] = seat
            if kind == DISCARD:
                dead.add(card)
    return (record, actions) if again else None


COMMON_DOUBTS: tuple[Doubt, ...] = (trips_beat_a_straight, dead_cards_dealt_again)
