# cython: boundscheck=True, wraparound=True, binding=True
"""The forced bets of a hand as they were due, from the lines that post them."""

from functools import lru_cache
from typing import Any

from homegame.history.actions import BRING_IN, CALL, RAISE, Action
from homegame.rules import Post

BLINDS = ("small blind", "big blind")
DEAD = ("ante", "dead", "missed")


def forced_bets(
    posted: list[tuple[str, int, int]],
    stacks: list[int],
    low: int,
    high: int,
    betting: str,
    opens: str,
    by_the_site: bool,
) -> tuple[list[Post], dict[str, Any]]:
    """The posts, and the game's stakes.

    A limit game's header gives the two bets; a no-limit game's gives the blinds.
    """
    left, posted = list(stacks), chips_added(posted, low if betting == "limit" else high)
    for _, seat, amount in posted:
        left[seat] -= amount
    all_in = tuple([chips <= 0 for chips in left])
    posts, settings = as_due(tuple(posted), all_in, low, high, betting, opens, by_the_site)
    return list(posts), dict(settings)


@lru_cache(maxsize=256)
def as_due(
    posted: tuple[tuple[str, int, int], ...],
    all_in: tuple[bool, ...],
    low: int,
    high: int,
    betting: str,
    opens: str,
    by_the_site: bool,
) -> tuple[list[Post], dict[str, Any]]:
    """Counted from the button, most hands' posts are the same."""
    limit, players = betting == "limit", len(all_in)
    antes = [(seat, amount) for kind, seat, amount in posted if kind == "ante"]
    # One player's ante for the whole table is dead money.
    ante_kind = "ante" if len(antes) > 1 else "dead"
    dead = [Post(ante_kind, seat, amount) for seat, amount in antes if amount]
    live: list[Post] = []
    big, small, top = low if limit else high, 0, 0
    for kind, seat, amount in posted:
        short = all_in[seat]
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
            blinds = sum([post.amount for post in live if post.seat == seat])
            top = max(2 * (top or big), blinds + amount) if short else blinds + amount
            kind, amount = "straddle", top - blinds
        elif kind in ("big blind", "both"):
            if amount > big:
                dead.append(Post("dead", seat, amount - big))
            kind, amount = "post", min(amount, big)
        elif kind in ("small blind", "dead", "missed") and amount:
            dead.append(Post("dead", seat, amount))
            continue
        if kind != "ante" and amount > 0:
            live.append(Post(kind, seat, amount))

    kinds = [post.kind for post in live]
    if "big blind" not in kinds and by_the_site and antes and opens != "cards":
        # The site writes no blind for a player whose ante was his last chips.
        after = live[0].seat + 1 if small else int(players > 2)
        if not small and (not all_in[1] or 1 in [post.seat for post in live]):
            after = 0  # the small blind is dead
        after = -1 if opens == "button" else after
        if all_in[after % players]:
            live.insert(kinds.count("small blind"), Post("big blind", after % players, big))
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


def chips_added(posted: list[tuple[str, int, int]], big: int) -> list[tuple[str, int, int]]:
    """A straddle is written as the player's whole bet, with any blind or straddle before it."""
    for index in range(len(posted)):
        kind, seat, amount = posted[index]
        if kind == "straddle":
            posted, blinds, has_a_blind = list(posted), 0, False
            for earlier, poster, chips in posted[:index]:
                # A small blind that follows either blind is a missed one.
                is_dead = earlier in DEAD or (earlier == "small blind" and has_a_blind)
                has_a_blind = has_a_blind or earlier in ("small blind", "big blind")
                if poster == seat and not is_dead:
                    blinds += min(chips, big) if earlier == "both" else chips
            posted[index] = kind, seat, max(amount - blinds, 0)
    return posted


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
