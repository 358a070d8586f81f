# cython: boundscheck=True, wraparound=True, binding=True
"""From a hand's transcript to its record, and to the actions that the rules are to play."""

from functools import lru_cache
from typing import Any

import cython

from homegame.history.actions import BOARD, HOLE, MUCK, SHOW, Action
from homegame.history.formats.pokernow.transcript import Transcript
from homegame.history.formats.pokernow.words import read_game
from homegame.history.games import make_game
from homegame.history.record import ANY_CURRENCY, Record
from homegame.history.verdict import Fault
from homegame.rules import MAX_CHIPS, Post, Variant

if not cython.compiled:
    from homegame.history.formats.pokernow.seating import Seat

VENUE = "PokerNow"
Stakes = tuple[int, int, int, int]  # the two blinds, the ante and a bomb pot's


def make_record(hand: Transcript, hero: int | None, next_big_blind: int) -> Record:
    if hand.run_twice and hand.boards > 1:
        raise Fault("unsupported", "homegame does not run two boards twice", hand.start)
    posts, stakes = forced_bets(hand, hand.big or next_big_blind)
    game = game_at(hand.title, hand.boards, hand.run_twice, stakes)
    if game is None:
        cause = f"homegame does not know the game {hand.title.strip(' ()')!r:.60}"
        raise Fault("unsupported", cause, hand.start)
    record = Record(
        game,
        hand.stacks,
        posts=posts,
        names=[cython.cast(Seat, seat).nickname for seat in hand.seats],
        hero=hero,
        number=hand.number,
        time=hand.entries.time(hand.start),
        table=VENUE,
        seat_count=10,
        decimals=hand.decimals,
        currency=ANY_CURRENCY if hand.decimals else "",
        venue=VENUE,
    )
    if hand.seats[0].number:
        record.seats = numbers = [cython.cast(Seat, seat).number for seat in hand.seats]
        before = numbers[0] - 1 or 10
        record.button = before if hand.dead_button and before not in numbers else numbers[-1]
    if 0 in hand.stacks:
        record.unknown_stacks = [seat for seat, stack in enumerate(hand.stacks) if not stack]
        record.stacks = [stack or MAX_CHIPS for stack in hand.stacks]
    return record


@lru_cache(maxsize=256)
def game_at(title: str, boards: int, run_twice: bool, stakes: Stakes) -> Variant | None:
    small, big, ante, bomb = stakes
    settings: dict[str, Any] = {"blinds": (small, big), "ante": ante}
    settings |= {"bomb_pot": bomb} if bomb else {}
    settings |= {"run_it_twice": True} if run_twice else {}
    recipe = read_game(title, boards)
    return make_game(recipe, VENUE, **settings) if recipe else None


def forced_bets(hand: Transcript, table_blind: int) -> tuple[list[Post], Stakes]:
    """The forced bets as they were due, and the game's stakes."""
    posts, left = [], list(hand.stacks)
    small = big = ante = bomb = top = 0
    for kind, seat, amount in hand.posted:
        left[seat] -= amount
        short = left[seat] == 0
        if kind == "small blind":
            small = amount = max(amount, hand.small) if short else amount
        elif kind == "big blind" and not big:
            if short:
                # A call shows the full blind, even in a log that missed its last change.
                called = hand.limp if hand.limp > amount and not straddled(hand) else 0
                amount = called or max(amount, hand.big or 2 * small)
            big = top = amount
        elif kind == "big blind":
            kind = "post"
        elif kind == "straddle":
            amount = top = max(amount, 2 * top) if short and not small_seat(hand, seat) else amount
        elif kind == "ante":
            ante = max(ante, amount)
        elif kind == "bomb":
            kind, bomb = "ante", max(bomb, amount)
        posts.append(Post(kind, seat, amount))
    if ante and not big and not bomb:
        # A player whose ante was his last chips posts no blind, but the others must still call it.
        seat, called = big_blind_seat(hand, left), 0 if straddled(hand) else max(hand.limp, 0)
        if left[seat] == 0 and (big := called or table_blind or 2 * small):
            before = [post for post in posts if post.kind != "straddle"]
            straddles = [post for post in posts if post.kind == "straddle"]
            posts = [*before, Post("big blind", seat, big), *straddles]
    if ante and len([post for post in hand.posted if post[0] == "ante"]) == 1:
        # One player's ante for the whole table is dead money.
        posts = [Post("dead", p.seat, p.amount) if p.kind == "ante" else p for p in posts]
        ante = 0
    big = big or table_blind or 2 * small or 1
    return posts, (min(small or hand.small or big // 2, big), big, ante, bomb)


def straddled(hand: Transcript) -> bool:
    return "straddle" in [post[0] for post in hand.posted]


def small_seat(hand: Transcript, seat: int) -> bool:
    return ("small blind", seat) in [post[:2] for post in hand.posted]


def big_blind_seat(hand: Transcript, left: list[int]) -> int:
    for kind, seat, _ in hand.posted:
        if kind == "small blind":
            return (seat + 1) % len(hand.seats)
    return int(len(hand.seats) > 2 and not left[1])  # or else the small blind is dead


def order_actions(hand: Transcript, record: Record) -> tuple[list[Action], list[int]]:
    """The deal, the play and the showdown, with the place of each action.

    The site writes no mucks: whoever is left at the end and has not shown has mucked.
    """
    count, size = len(hand.seats), record.game.hole_cards
    unknown = (None,) * size
    actions: list[Action] = [(HOLE, seat, 0, unknown) for seat in range(count)]
    if record.hero is not None:
        actions[record.hero] = (HOLE, record.hero, 0, hand.yours)
    actions += hand.actions
    places = [hand.start] * count + hand.places
    left = [seat for seat in range(count) if not hand.folded >> seat & 1]
    if len(left) == 1 and not hand.shows:
        return actions, places
    decided = hand.winners != 0

    cards: dict[int, list[Any]] = {}
    shown: dict[int, int] = {}  # by seat, where the whole of a live hand had been shown
    for seat, some, at in hand.shows:
        held = cards.setdefault(seat, [])
        held += [card for card in some if card not in held]
        in_time = not hand.ended or at < hand.end or hand.winners >> seat & 1
        if len(held) >= size and len(left) > 1 and seat in left and in_time:
            shown.setdefault(seat, at)
    for seat, at in shown.items():
        # Hands that are all in turn up before the rest of the board.
        where = len(actions)
        while where > count + hand.after_bets and actions[where - 1][0] == BOARD:
            if places[where - 1] < at:
                break
            where -= 1
        if where < len(actions) or decided:
            actions.insert(where, (SHOW, seat, 0, cards.pop(seat)))
            places.insert(where, at)
    if decided and len(left) > 1:
        for seat in left:
            if seat not in shown and not hand.winners >> seat & 1:
                actions.append((MUCK, seat, 0, None))
        for seat in left:
            if seat not in shown and hand.winners >> seat & 1:
                actions.append((SHOW, seat, 0, unknown))
    places += [hand.end] * (len(actions) - len(places))
    for seat, _, at in hand.shows if decided else ():
        if seat in cards:
            actions.append((SHOW, seat, 0, cards.pop(seat)))
            places.append(at)
    return actions, places
