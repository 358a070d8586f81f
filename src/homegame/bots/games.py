"""The table that a match or a learning environment sets up, for a game's name or a `Variant`."""

from homegame import rules
from homegame.bots.families import BIG_BLIND, FAMILIES
from homegame.rules import Hand, Variant, View

# Heads-up limit has no cap, so two stubborn bots raise each other as often as a stack allows.
MAX_STACK = 5000


def named_game(name: str) -> Variant:
    """With a least bet of `BIG_BLIND`."""
    if isinstance(name, str) and name in FAMILIES:
        return FAMILIES[name].game
    return rules.game(name, blinds=(BIG_BLIND // 2, BIG_BLIND))


def check_count(count: int, what: str) -> None:
    if not hasattr(count, "__index__"):
        raise ValueError(f"{what} must be a whole number, not {count!r}")


def check_table(game: str | Variant, seats: int, stack: int) -> tuple[Variant, int]:
    """The game, and the chips in its big blind or else its least bet, which `stack` counts."""
    variant = game if isinstance(game, Variant) else named_game(game)
    check_count(seats, "the number of seats")
    check_count(stack, "a stack, in big blinds,")
    if not 2 <= seats <= variant.max_players:
        raise ValueError(f"this game takes 2 to {variant.max_players} players, not {seats}")
    if not 1 <= stack <= MAX_STACK:
        raise ValueError(f"a stack is 1 to {MAX_STACK:,} big blinds, not {stack}")
    unit = variant.blinds[1] or variant.min_bet
    Hand(variant, [stack * unit] * seats, 0)  # the rules have their own limits
    return variant, unit


def carried_into(view: View | Hand) -> int:
    """The chips that the hand before left in this one's pot."""
    return view.pot - sum(view.starting_stacks) + sum(view.stacks)
