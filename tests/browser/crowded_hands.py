"""The most crowded moments that a table can have: long names, five-figure bets, a pot for each."""

from homegame.table import commands as c
from tests.browser.staging import update_of
from tests.table.night import Night

LONGEST_HAND = "Full house, queens full of sevens"
GAMES = [("nlhe", 1, 10), ("nlhe", 2, 10), ("draw", 1, 9)]


def at_its_longest(night):
    update = update_of(night, "A")
    for nth, player in enumerate(
        [*update["lobby"]["players"].values(), *update["deal"]["players"]]
    ):
        player["name"] = "Wolfgang Amadeus Mozart" if nth % 2 else "W" * 24
    for award in update["play"]["awards"]:
        award["hand"] = LONGEST_HAND
    update["you"]["holding"]["name"] = LONGEST_HAND
    update["lobby"]["notices"] = []
    return update


def moments(game, runs, count):
    night = Night(count, game=game, buy_in=88_888, red_black=5, straddles=1, run_it_twice=runs > 1)
    for nth, player in enumerate(night.lobby.seated()):
        night.do("A", c.Adjust(player.id, 1 + 100 * nth, 0))
        night.do(player.name, c.Prefer(colour="red"))
    night.deal().play("c " * count + "d1 " * count * (game == "draw"))
    while night.live.turn and night.hand.phase == "betting":
        bets = at_its_longest(night)
        night.play("all" if night.hand.max_raise_to else "c")
    if runs == 1:
        yield "bets", bets
    while night.live.turn:
        night.act("run", 2)
    while not night.live.result:
        odds = at_its_longest(night)
        night.tick()
        if night.live.result:
            yield "all-in", odds
    yield "result", at_its_longest(night)


def crowded_hands():
    return {
        f"{game}, {count} seats, {runs} runs, {name}": update
        for game, runs, most in GAMES
        for count in range(2, most + 1)
        if runs == 1 or count in (2, 5, 6, most)
        for name, update in moments(game, runs, count)
    }
