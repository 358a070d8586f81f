"""The most crowded moments that a table can have: long names, five-figure bets, a pot for each."""

from functools import cache

from homegame.events import commands as c
from tests.browser.staging import first_night, update_of
from tests.table.night import Night

LONGEST_HAND = "Full house, queens full of sevens"
LONGEST_HANDS = "Full house; 8-6 low / Full house; 8-6 low"
LIMIT = {"small_blind": 5_555, "big_blind": 11_110}
TWO_BOARDS = {"bomb_every": 2, "bomb_boards": 2}
# Each table's settings, and how many are seated at it.
TABLES = {
    "hold'em": ({}, range(2, 11)),
    "run twice": ({"run_it_twice": True}, (2, 5, 6, 10)),
    "draw": ({"game": "draw"}, range(2, 10)),
    "triple draw": ({"game": "27-triple", **LIMIT}, (9,)),
    "stud": ({"game": "stud8", **LIMIT}, (4, 7, 8)),
    "Omaha": ({"game": "limit-o8", **LIMIT}, (10,)),
    "six cards": ({"game": "plo6", **LIMIT}, (7,)),
    "two boards": ({"game": "plo8", "bomb_ante": 11_110, **TWO_BOARDS}, (3, 9)),
    "two boards of hold'em": (TWO_BOARDS, (10,)),
}


def at_its_longest(night, name="A"):
    update = update_of(night, name)
    for nth, player in enumerate(
        [*update["lobby"]["players"].values(), *update["deal"]["players"]]
    ):
        player["name"] = "Wolfgang Amadeus Mozart" if nth % 2 else "W" * 24
    for award in update["play"]["awards"]:
        award["hand"] = LONGEST_HAND
    update["you"]["holding"]["name"] = LONGEST_HANDS if night.hand.game.boards > 1 else LONGEST_HAND
    update["lobby"]["notices"], update["packs"] = [], []
    return update


def play_to(night, street):
    """Everyone calls, and draws one card."""
    while night.hand.street < street or night.hand.drawing:
        if night.live.turn:
            night.play("d1" if night.hand.drawing else "c")
        else:
            night.tick()
    return night


def moments(settings, count):
    night = Night(count, buy_in=88_888, red_black=5, straddles=1, **settings)
    for nth, player in enumerate(night.lobby.seated()):
        night.do("A", c.Adjust(player.id, 1 + 100 * nth, 0))
        night.do(player.name, c.Prefer(colour="red"))
    if "bomb_every" in settings:
        night.deal().finish()
    streets = night.deal().hand.game.streets
    # As late as can be, with a card still to come after the all-in if the game has such a moment.
    play_to(night, len(streets) - (1 if streets[-1].draw else 2))
    while night.live.turn and night.hand.phase == "betting":
        bets = at_its_longest(night)
        night.play("all" if night.hand.max_raise_to else "c")
    if not night.live.turn:
        yield "bets", bets
    while night.live.turn:
        night.act("run", 2)
    while not night.live.result:
        odds = at_its_longest(night)
        night.tick()
        if night.live.result:
            yield "all-in", odds
    yield "result", at_its_longest(night)


def turns():
    """The moves that take the most words."""

    def dealt(game, seed=0, **settings):
        return Night(3, seed, game=game, buy_in=88_888, **LIMIT, **settings).deal()

    yield "bring-in", dealt("razz")
    yield "throw", dealt("pineapple").play("c c c")
    yield "second draw", play_to(dealt("badugi"), 1).play("c c c")
    yield (
        "open pair",
        first_night(
            lambda seed: play_to(dealt("stud", seed, open_pair=True), 1),
            lambda night: night.hand.min_raise_to < night.hand.max_raise_to,
        ),
    )


@cache
def crowded_hands():
    hands = {
        f"{table}, {count} seats, {name}": update
        for table, (settings, counts) in TABLES.items()
        for count in counts
        for name, update in moments(settings, count)
    }
    # In a mix, a guest may be offered more chairs than the game on the table has.
    for name in "bets", "result":
        full = hands[f"stud, 8 seats, {name}"]
        hands[f"stud, 10 chairs, {name}"] = full | {"may": full["may"] | {"free_seats": [8, 9]}}
    return hands | {name: at_its_longest(night, night.actor) for name, night in turns()}
