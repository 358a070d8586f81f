"""The games that matches, training and the learning environments know by name."""

from homegame.rules import Draw, Hand, Holdem, Variant

# Large enough for a third of the pot to be a whole number of chips, near enough.
BIG_BLIND = 100
# Heads-up limit has no cap, so two stubborn bots raise each other as often as a stack allows.
MAX_STACK = 5000
GAMES: dict[str, Variant] = {
    "nlhe": Holdem(blinds=(BIG_BLIND // 2, BIG_BLIND)),
    "lhe": Holdem(blinds=(BIG_BLIND // 2, BIG_BLIND), betting="limit"),
    "draw": Draw(ante=BIG_BLIND),
    "limit-draw": Draw(ante=BIG_BLIND, betting="limit"),
}


def family(game: Variant) -> str:
    """The one of `GAMES` that differs from this game only in stakes and house rules, or ""."""
    return next((name for name, known in GAMES.items() if _shape(known) == _shape(game)), "")


def _shape(game: Variant) -> tuple[object, ...]:
    return game.betting, game.streets, game.rankings, game.use, game.pack, game.boards, game.opens


def check_table(game: str | Variant, seats: int, stack: int) -> tuple[Variant, int]:
    """The game, and the chips in its big blind or else its least bet, which `stack` counts."""
    if not isinstance(game, Variant) and game not in GAMES:
        raise ValueError(f"the game is one of {', '.join(GAMES)}, not {game!r}")
    rules = game if isinstance(game, Variant) else GAMES[game]
    if not 2 <= seats <= rules.max_players:
        raise ValueError(f"this game takes 2 to {rules.max_players} players, not {seats}")
    if not 1 <= stack <= MAX_STACK:
        raise ValueError(f"a stack is 1 to {MAX_STACK:,} big blinds, not {stack}")
    unit = rules.blinds[1] or rules.min_bet
    Hand(rules, [stack * unit] * seats, 0)  # the rules have their own limits
    return rules, unit
