"""Which game the next hand is: by the mix, by a dealer's choice, and by how many are playing."""

from random import Random

from msgspec import Struct, structs

from homegame.rules import Variant
from homegame.table.button import Lineup
from homegame.table.commands import Choose
from homegame.table.games import GameName, in_a_sentence, listing, too_many_for, variant_for
from homegame.table.lobby import Lobby, Player
from homegame.table.readiness import in_a_bomb_pot, is_bomb_pot, line_up, ready_players
from homegame.table.settings import SEATS_EVERYONE, Settings
from homegame.table.state import State
from homegame.table.text import Refused


class NextHand(Struct, frozen=True):
    orbit_game: GameName  # what the table is playing, which a bomb pot only interrupts
    game: GameName
    bomb_boards: int = 0
    begins_orbit: bool = False
    excuse: str = ""  # why it is not the game that was due
    lineup: Lineup | None = None  # as it is unless an orbit begins

    def variant(self, stakes: Settings) -> Variant:
        return variant_for(stakes, self.game, self.bomb_boards)


def playable(state: State) -> list[GameName]:
    players = len(ready_players(state))
    return [name for name in state.lobby.settings.played if players <= listing(name).seats]


def choose(state: State, player: Player, command: Choose) -> None:
    if state.lobby.chooser != player.id:
        raise Refused("It is not your choice.")
    if command.game not in state.lobby.settings.played:
        raise Refused("That game is not on the host's list.")
    if command.game not in playable(state):
        raise Refused(listing(command.game).too_many)
    state.lobby.choice = command.game


def awaits_choice(state: State) -> bool:
    lobby = state.lobby
    chooser = lobby.players.get(lobby.chooser or 0)
    return (
        chooser is not None
        and chooser.present
        and not (lobby.choice or chooser.away or chooser.sitting_out or chooser.seat is None)
        and not is_bomb_pot(state)
        and line_up(state, lobby.game)[1]
    )


def let_a_bot_choose(state: State, rng: Random) -> None:
    lobby = state.lobby
    chooser = lobby.players.get(lobby.chooser or 0)
    if chooser and chooser.bot and not lobby.choice and (games := playable(state)):
        lobby.choice = rng.choice(games)


def following(lobby: Lobby) -> list[GameName]:
    """The table's games in turn, from the one after this."""
    games = lobby.settings.played
    after = games.index(lobby.game) + 1 if lobby.game in games else 0
    return [*games[after:], *games[:after]]


def follow_the_settings(state: State, old: Settings, new: Settings) -> bool:
    """Return whether that cuts short the game of a mix."""
    lobby, before = state.lobby, state.lobby.game
    # A new list leaves the orbit, and whose choice is next, as they are.
    only_the_list = old.rotation == new.rotation != "none" and old.games != new.games
    if lobby.game not in new.played or (new.game != old.game and not only_the_list):
        lobby.game = new.game
    if lobby.game != before or (old.rotation, old.draw_forced) != (new.rotation, new.draw_forced):
        # A new game gets a whole orbit, which no rotation cuts short.
        state.positions = structs.replace(state.positions, orbit_from=-1)
        lobby.chooser = lobby.choice = None
    elif lobby.choice not in new.played:
        lobby.choice = None
    return lobby.game != before and old.rotation != "none"


def coming(state: State, dealt: GameName) -> GameName | None:
    """The game that follows `dealt`, if it is another and is known."""
    lobby = state.lobby
    if dealt != lobby.game:
        return next_hand(state).orbit_game if ready_players(state)[1:] else lobby.game
    if lobby.settings.rotation != "orbit":
        return lobby.choice
    fits = playable(state)
    return next((name for name in following(lobby) if name in fits and name != dealt), None)


def next_variant(state: State) -> Variant:
    """Most tables play one game, and need no line-up to tell which."""
    lobby = state.lobby
    if lobby.settings.rotation == "none" and not is_bomb_pot(state):
        return variant_for(lobby.stakes, lobby.game)
    return next_hand(state).variant(lobby.stakes)


def next_hand(state: State) -> NextHand:
    """This changes nothing, so that the pack can be made for the game before it is dealt."""
    lobby, is_bomb = state.lobby, is_bomb_pot(state)
    lineup, begins_orbit = (None, False) if is_bomb else line_up(state, lobby.game)
    wanted = [lobby.game]
    if begins_orbit and lobby.settings.rotation == "orbit" and state.positions.orbit_from >= 0:
        wanted = []
    elif begins_orbit and lobby.choice:
        wanted.insert(0, lobby.choice)
    wanted += [*following(lobby), SEATS_EVERYONE]

    players, due = len(ready_players(state)), listing(wanted[0])
    game = next(name for name in wanted if players <= listing(name).seats)
    excuse = "" if game == due.name else due.too_many
    if is_bomb:
        return bomb_pot(state, game, excuse)
    # A game that stands in for another gets a whole orbit.
    return NextHand(game, game, 0, begins_orbit or game != lobby.game, excuse, lineup)


def bomb_pot(state: State, orbit_game: GameName, excuse: str) -> NextHand:
    stakes, players = state.lobby.stakes, len(in_a_bomb_pot(state))
    wanted = [
        NextHand(orbit_game, name, boards, excuse=excuse)
        for name in (stakes.bomb_game or orbit_game, orbit_game)
        for boards in (stakes.bomb_boards, 1)
    ]
    found = next(each for each in wanted if players <= each.variant(stakes).max_players)
    if found == wanted[0]:
        return found
    due, instead = wanted[0].variant(stakes), in_a_sentence(found.variant(stakes).title)
    excuse = f"{too_many_for(due.title, due.max_players)} This bomb pot is {instead}."
    return NextHand(orbit_game, found.game, found.bomb_boards, excuse=excuse)
