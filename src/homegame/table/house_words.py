"""The house rules that both a table's terms and its guide tell of."""

from homegame.table.games import in_a_sentence, listing
from homegame.table.how_to_play import listed
from homegame.table.settings import Settings
from homegame.table.text import written


def the_mix(settings: Settings) -> str:
    games = [listing(name) for name in settings.games]
    how = "The players take turns to choose" * (settings.rotation == "dealer")
    how = f"{how} the game for an orbit, from" if how else "The game changes each orbit:"
    titles = listed([in_a_sentence(game.title) for game in games])
    fewest = min(game.seats for game in games)
    crowded = f" With more than {fewest} playing, some are left out: one pack cannot serve them."
    return f"{how} {titles}.{crowded * (fewest < settings.open_seats)}"


def bomb_pots(settings: Settings) -> str:
    game = settings.bomb_game and f", in {in_a_sentence(listing(settings.bomb_game).title)}"
    boards = ", on two boards" * (settings.bomb_boards > 1)
    ante = written(settings.bomb_ante, settings.chip_currency)
    return f"Bomb pot every {settings.bomb_every} hands: {ante} each{game}{boards}."
