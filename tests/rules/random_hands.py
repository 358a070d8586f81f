"""Seeded random games and random play, over every setting, with stacks down to one chip."""

import contextlib

from homegame import GAMES, Draw, Hand, Holdem, Post, Street, Variant, cards, game

FIRST_RANKINGS = "high", "short-deck", "short-deck-trips", "ace-to-five", "deuce-to-seven", "badugi"


def random_game(rng):
    """Hold'em or classic draw. `any_game` gives the whole catalogue."""
    big = rng.choice([2, 4, 10])
    shared = {
        "betting": rng.choice(["no-limit", "limit"]),
        "cap": rng.choice([4, 4, 1, 0, None]),
        "cap_lifted": rng.choice(["two dealt in", "two in round", "never"]),
        "straddle": rng.choice(["dead", "live"]),
        "bomb_pot": rng.choice([0] * 9 + [5]),
        "free_fold": rng.random() < 0.1,
    }
    if rng.random() < 0.6:
        return Holdem(
            blinds=(rng.choice([big // 2, big // 2, big, 0]), big),
            ante=rng.choice([0, 0, 1, 3]),
            big_blind_ante=rng.choice([0, 0, big]),
            run_it_twice=rng.random() < 0.3,
            **shared,
        )
    ante, blinds = rng.choice([(1, (0, 0)), (3, (0, 0)), (0, (1, big)), (1, (1, big))])
    return Draw(
        ante=ante, blinds=blinds, carry=rng.random() < 0.9, pass_out=rng.random() < 0.3, **shared
    )


def random_settings(rng, plain):
    """Stakes and house rules that suit the cards which the game `plain` deals."""
    big = rng.choice([2, 4, 10])
    settings = {
        "betting": rng.choice([plain.betting] * 3 + ["no-limit", "pot-limit", "limit"]),
        "blinds": (rng.choice([big // 2, big // 2, big, 0]), big),
        "ante": rng.choice([None, None, 0, 1, 3]),
        "cap": rng.choice([4, 4, 1, 0, None]),
        "cap_lifted": rng.choice(["two dealt in", "two in round", "never"]),
        "straddle": rng.choice(["dead", "live"]),
        "bomb_pot": rng.choice([0] * 9 + [5]),
        "free_fold": rng.random() < 0.1,
    }
    if plain.opens == "cards":
        settings["bring_in"] = rng.choice([None, None, 1, big // 2 + 1, 0])
        settings["open_pair"] = rng.random() < 0.4
    elif plain.carry and rng.random() < 0.6:
        settings |= {"blinds": (0, 0), "ante": rng.choice([1, 3]), "pass_out": rng.random() < 0.3}
    else:
        settings["big_blind_ante"] = rng.choice([0, 0, 0, big])
    if plain.board_cards:
        settings |= rng.choice([{}, {}, {"boards": 2}, {"run_it_twice": True}])
    return settings


def any_game(rng, name=None):
    """The game of this name, or any in the catalogue, with random settings."""
    name = name or rng.choice(list(GAMES))
    trips = name == "short-deck" and rng.random() < 0.5
    return game(name, trips_beat_straight=trips, **random_settings(rng, game(name)))


def random_streets(rng):
    steps = rng.choice(
        [("board",), ("hole", "up"), ("hole", "up", "board"), ("draw", "hole", "board", "throw")]
    )
    streets = []
    for number in range(rng.choice([1, 2, 3, 3, 4, 4, 5, 8])):
        step = {name: rng.choice([1, 1, 1, 2, 3]) for name in steps if rng.random() < 0.3}
        step[rng.choice(steps)] = rng.choice([1, 1, 1, 2, 3])
        if not number:
            step |= {"hole": rng.randint(1, 7), "draw": False}
        streets.append(Street(f"street {number}", big_bet=rng.random() < 0.4, **step))
    return streets


def random_variant(rng):
    """A game that nobody has named: any streets, pack and rankings that `Variant` accepts."""
    while True:
        first = rng.choice(FIRST_RANKINGS)
        second = rng.choice([(), (), ("eight-or-better",), (rng.choice(FIRST_RANKINGS),)])
        shape = {
            "streets": random_streets(rng),
            "rankings": (first, *second),
            "use": rng.choice([0, 0, 0, 0, 2, 2, 1, 3, 4]),
            "pack": rng.choice([52, 52, 52, 36, 32, 20]),
            "opens": rng.choice([None, None, None, "blinds", "button"]),
            "carry": rng.random() < 0.15,
        }
        with contextlib.suppress(ValueError):
            return Variant(**shape, **random_settings(rng, Variant(**shape)))


def random_deal(rng, game=None):
    """The arguments of a `Hand`, less its cards."""
    game = game or random_game(rng)
    seats = game.max_players
    players = rng.choice([2, min(3, seats), seats, rng.randint(2, seats)])
    deal = {
        "game": game,
        "stacks": [rng.randint(1, rng.choice([3, 12, 60, 400])) for _ in range(players)],
        "carried": rng.choice([0, 0, 0, 7]),
    }
    if game.blinds[1] and not game.bomb_pot and players > 2:
        chance = rng.random()
        if chance < 0.3:
            deal["straddles"] = rng.randint(1, players - 2)
        elif chance < 0.45:
            late = rng.randrange(2, players)
            deal["posts"] = [
                *game.posts(players, small_blind=rng.random() < 0.5),
                Post("post", late, game.blinds[1]),
                Post("dead", late, 1),
            ]
    return deal


def random_move(hand, rng, folding=0.2):
    """An offered move, as a method's name and its arguments."""
    if hand.drawing:
        hole = hand.hole(hand.actor)
        count = hand.to_throw or rng.choice([0, 1, 2, 3, 4, 5, len(hole), len(hole)])
        return "discard", rng.sample(hole, min(count, len(hole)))
    if hand.phase == "running":
        return "run_it", rng.choice([1, 2, 2, 2, 2])
    chance = rng.random()
    if chance < folding / 10 and not hand.brings_in:
        return ("forfeit",)
    if chance < folding and hand.can_fold:
        return ("fold",)
    if chance > 0.7 and hand.min_raise_to is not None:
        least, most = hand.min_raise_to, hand.max_raise_to
        between = rng.randint(least, most)
        return "raise_to", rng.choice([least, least, most, most if hand.game.limit else between])
    return ("check_or_call",)


def make(hand, move):
    getattr(hand, move[0])(*move[1:])


def play(hand, script):
    """Play moves such as "c f 20 c": check or call, fold, raise to. "d3" discards three cards."""
    for word in script.split():
        if word == "c":
            hand.check_or_call()
        elif word == "f":
            hand.fold()
        elif word[0] == "d":
            hand.discard(hand.hole(hand.actor)[: int(word[1])])
        else:
            hand.raise_to(int(word))
    return hand


def stacked(game, stacks, holes, board="", **options):
    """A hand in which each seat gets the cards written for it, and the board falls as written."""
    holes, board = [cards(hole) for hole in holes], cards(board)
    used = {*board, *(card for hole in holes for card in hole)}
    burns = (card for card in range(52) if card not in used)
    deck = [card for one_each in zip(*holes, strict=True) for card in one_each]
    for street in game.streets[1:] * 2:
        count = street.board or len(board)
        if board:
            deck += [next(burns), *board[:count]]
            board = board[count:]
    return Hand(game, stacks, deck=deck, **options)
