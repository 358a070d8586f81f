"""The players that the search starts from, and the small changes that it makes to them."""

from dataclasses import replace
from itertools import product

from benchmarks.bots.search.cards import DISCARDS
from benchmarks.bots.search.player import (
    ACTIONS,
    BETS,
    FACTS,
    MOST_RULES,
    SIZES,
    Player,
    player,
    rule,
)

NIT = player(rule("all-in", top="3.1%"))
LATER, UNOPENED = {"round": "2..4"}, {"round": "1", "raises": "0"}


def regular(opens="21%", size="2/3 pot"):
    """Tight and aggressive. Most kinds are this with one habit in front."""
    return (
        rule(size, top="1%"),
        rule(size, raises="0..1", top="3.1%"),
        rule(size, top=opens, **UNOPENED),
        rule(size, raises="0", top="8%"),
        rule("call", raises="0..1", price="free..42%", top="12%"),
        rule("call", price="free..30%", top="21%"),
    )


def habits(size):
    yield [rule(size, behind="0..1", **UNOPENED)]  # steals
    yield [rule(size, behind="0..1", top="50%", **UNOPENED)]
    yield [rule(size, round="1", raises="1", behind="0..1", top="38%")]  # re-steals
    yield [rule(size, raises="0", before="raised")]  # always continues
    yield [rule(size, raises="0", behind="0", **LATER)]  # stabs when checked to
    yield [rule(size, raises="0", rivals="1", top="65%..100%", **LATER)]
    yield [rule(size, raises="1", rivals="1", price="20%..30%", **LATER)]  # raises small bets
    yield [rule(size, top="3.1%", **LATER)]  # bets his best hands at this size
    yield [rule(size, raises="0..1", draw="yes")]
    yield [rule("call", top="5%", **UNOPENED), rule(size, round="1", top="5%")]  # limp-raises


def first_players(draws):
    """Each kind that a person might write, in a few sizes and ranges."""
    yield NIT
    for top in ("0.2%", "0.5%", "1%", "1.5%", "5%", "8%", "12%", "21%", "38%", "65%", "100%"):
        yield player(rule("all-in", top=top))
        yield player(rule("all-in", top="1.5%"), rule("all-in", raises="0", behind="0..1", top=top))
    for size, top in product(SIZES, ("3.1%", "12%", "100%")):
        yield player(rule(size, top="1.5%"), rule(size, raises="0", top=top))  # folds to a raise
        yield player(rule(size, top="3.1%"), rule("call", top=top), rule("call", price="20%"))
    for size in SIZES:
        yield player(rule(size))
        yield player(rule(size, top="5%", **LATER), rule("call", round="1", price="free..42%"))
        for opens in ("12%", "28%", "65%"):
            yield player(*regular(opens, size))
        for habit in habits(size):
            yield player(*habit, *regular())
        if draws:
            bluffs = rule(size, raises="0", before="stood pat")
            snows = rule("stand pat", top="65%..100%"), rule(size, top="100%..100%", **UNOPENED)
            yield player(*snows, bluffs, *regular())
            yield player(rule("stand pat"), rule(size, raises="0"), rule(size, top="1%"))
            yield player(rule(size, raises="0", they_drew="3+", **LATER), *regular())
    if draws:
        for style in DISCARDS[1:]:
            yield player(rule(style), rule("call", draw="yes", price="free..30%"), *regular())


def changed(parent, rng, draws, donors):
    """The same player, but for one rule."""
    rules, chance = list(parent.rules), rng.random()
    at = rng.randrange(len(rules))
    if chance < 0.5:
        rules[at] = _restretched(rules[at], rng, draws)
    elif chance < 0.62:
        rules[at] = _with_another_action(rules[at], rng)
    elif chance < 0.68 and len(rules) > 1:
        del rules[at]
    elif chance < 0.78:  # an exception to a rule
        rules.insert(at, _restretched(_with_another_action(rules[at], rng), rng, draws))
    elif chance < 0.9:
        rules.insert(rng.randint(0, len(rules)), rng.choice(rng.choice(donors).rules))
    else:
        new = rule(rng.choice(ACTIONS if draws else BETS))
        for _ in range(3):
            new = _restretched(new, rng, draws)
        rules.insert(rng.choice([0, len(rules)]), new)
    if len(rules) > MOST_RULES:
        del rules[rng.randrange(len(rules))]
    return Player(tuple(rules))


def _with_another_action(old, rng):
    return replace(old, action=rng.choice(DISCARDS if old.action in DISCARDS else BETS))


def _restretched(old, rng, draws):
    unused = {"round", "raises", "price"} if old.action in DISCARDS else set()
    unused |= set() if draws else {"they_drew"}
    fact = rng.choice([fact for fact in FACTS if fact not in unused] + ["top"] * 5)
    at, stretches = list(FACTS).index(fact), list(old.stretches)
    most = (1 if draws else 3) if fact == "round" else len(FACTS[fact]) - 1
    ends = [min(end, most) for end in stretches[at]]
    end = rng.random() < (0.8 if fact == "top" and not ends[0] else 0.5)
    ends[end] = min(max(ends[end] + rng.choice([-2, -1, -1, 1, 1, 2]), 0), most)
    stretches[at] = (min(ends), max(ends))
    return replace(old, stretches=tuple(stretches))
