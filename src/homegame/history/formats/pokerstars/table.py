# cython: boundscheck=True, wraparound=True, binding=True
"""Who was dealt into a PokerStars hand, in what order, and what their posts were."""

import re
from typing import Any

from msgspec import Struct

from homegame.history.actions import BRING_IN, CALL, RAISE, Action
from homegame.history.formats.pokerstars.header import SUMMARY, read_amount
from homegame.rules import Post

SEAT = re.compile(r"Seat (\d\d?): (.+) \((\S+|Rs\. \S+) in chips(?:, [^()]*)?\)(.*)")
BLINDS = ("small blind", "big blind")
ACTIONS = ("posts", "folds", "checks", "calls", "bets", "raises", "shows", "brings")


class Seat(Struct, order=True):
    number: int
    name: str
    stack: int
    remark: str


def read_seat(line: str, decimals: int) -> Seat | None:
    found = SEAT.fullmatch(line)
    return found and Seat(int(found[1]), found[2], read_amount(found[3], decimals), found[4])


def dealt_in(listed: list[Seat], text: str, tournament: bool, summed_up: bool) -> list[Seat]:
    """A player who is sitting out gets cards in a tournament, but not in a cash game."""
    # Mostly the summary names each seat again, as the table's line names the button's.
    all_named = not summed_up or text.count("Seat ") == 2 * len(listed) + 1
    if all_named and not "".join([seat.remark for seat in listed]):
        return listed
    play, _, summary = text.partition(SUMMARY)

    def is_in(seat: Seat) -> bool:
        outcome = summary.partition(f"Seat {seat.number}: {seat.name}")[2].partition("\n")[0]
        away = "out of hand" in seat.remark or ("sitting out" in seat.remark and not tournament)
        if not away and seat.stack > 0 and (outcome.strip() or "Seat " not in summary):
            return True
        actions = tuple([f"{seat.name}: {action}" for action in ACTIONS])
        return any(line.lstrip().startswith(actions) for line in play.split("\n"))

    return [seat for seat in listed if is_in(seat)]


def seat_order(seats: list[Seat], button: int, text: str) -> list[Seat]:
    """The players, from the button's left."""
    seats = sorted(seats)
    if not button:
        # With no button named, the blinds tell where it is.
        for blind in ("big", "small") if len(seats) == 2 else ("small", "big"):
            for seat in seats:
                if not button and f"\n{seat.name}: posts {blind} blind" in text:
                    button = seat.number - 1 or seats[-1].number
    first = sum([seat.number <= button for seat in seats])
    return seats[first:] + seats[:first]


def forced_bets(
    posted: list[tuple[str, int, int]],
    stacks: list[int],
    low: int,
    high: int,
    betting: str,
    opens: str,
    by_the_site: bool,
) -> tuple[list[Post], dict[str, Any]]:
    """The forced bets as they were due, and the game's stakes, from the lines that post them.

    A limit game's header gives the two bets; a no-limit game's gives the blinds.
    """
    left, limit = list(stacks), betting == "limit"
    for _, seat, amount in posted:
        left[seat] -= amount
    antes = [(seat, amount) for kind, seat, amount in posted if kind == "ante"]
    # One player's ante for the whole table is dead money.
    ante_kind = "ante" if len(antes) > 1 else "dead"
    dead = [Post(ante_kind, seat, amount) for seat, amount in antes if amount]
    live: list[Post] = []
    big, small, top = low if limit else high, 0, 0
    for kind, seat, amount in posted:
        short = left[seat] <= 0
        if kind == "button blind":
            kind, opens = "big blind", "button" if opens == "blinds" else opens
        elif opens == "button" and not top and kind in BLINDS:
            opens = "blinds"
        if kind == "small blind" and not (top or small):
            # A short blind counts in full towards the pot limit.
            small = amount = max(amount, low) if short and betting == "pot-limit" else amount
        elif kind == "big blind" and not top:
            big = top = amount = max(big, amount) if short else amount
        elif kind == "straddle" or (kind == "big blind" and amount > top):
            # Converters write a straddle as a second, larger big blind.
            kind = "straddle"
            top = amount = max(2 * top, amount) if short else amount
        elif kind in ("big blind", "both"):
            if amount > big:
                dead.append(Post("dead", seat, amount - big))
            kind, amount = "post", min(amount, big)
        elif kind in ("small blind", "dead") and amount:
            dead.append(Post("dead", seat, amount))
            continue
        if kind != "ante" and amount:
            live.append(Post(kind, seat, amount))

    if not top and by_the_site and antes and opens != "cards":
        # The site writes no blind for a player whose ante was his last chips.
        after = live[0].seat + 1 if small else int(len(stacks) > 2)
        after -= not small and after == 1 and left[1] > 0  # the small blind is dead
        after = -1 if opens == "button" else after
        if left[after % len(stacks)] <= 0:
            live.append(Post("big blind", after % len(stacks), big))
    if not limit:
        small = max(small, low) if small else low
    settings = {
        "blinds": (min(small, big), big),
        "ante": max([amount for _, amount in antes]) if len(antes) > 1 else 0,
        "betting": betting,
        "opens": opens,
        "min_bet": big,
        "big_bet": high if limit and big == low else 2 * big,
    }
    return dead + live, settings


def bring_in_of(actions: list[Action], left: list[int], small_bet: int) -> int:
    """No header gives it. `left` is what each seat had after the ante."""
    for index, (kind, seat, amount, _) in enumerate(actions):
        if kind == BRING_IN:
            # Where that was all he had, the next players show what was due.
            for later, _, chips, increase in actions[index + 1 :] if amount >= left[seat] else ():
                if later == CALL:
                    amount = max(amount, chips)
                elif later == RAISE and increase and chips - increase < small_bet:
                    amount = max(amount, chips - increase)
                if later > CALL:
                    break
            return min(amount, small_bet)
    return usual_bring_in(small_bet)


def usual_bring_in(small_bet: int) -> int:
    """For a hand in which it was completed at once, and so is never named."""
    return max(1, small_bet // 2)
