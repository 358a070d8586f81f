"""Who would be dealt into the next hand, and where."""

from homegame.table.button import Lineup, begins_orbit, move_blinds, move_button, waits_for_blind
from homegame.table.games import GameName, has_blinds
from homegame.table.lobby import Player
from homegame.table.state import State


def is_ready(state: State, player: Player) -> bool:
    """In a tournament, those who are away are dealt in and pay their blinds."""
    is_resting = (player.sitting_out or player.away) and not state.lobby.settings.tournament
    return player.stack > 0 and not is_resting


def ready_players(state: State) -> list[Player]:
    return [player for player in state.lobby.seated() if is_ready(state, player)]


def can_deal(state: State) -> bool:
    """It takes two, and a person: bots would otherwise play on, and change who pays whom."""
    ready, has_company = 0, False
    for player in state.lobby.players.values():
        if player.seat is not None:
            ready += (is_in := is_ready(state, player))
            has_company = has_company or (not player.bot and (player.present or is_in))
            if ready >= 2 and has_company:
                return state.lobby.status == "playing"
    return False


def line_up(state: State, game: GameName) -> tuple[Lineup, bool]:
    """Where the next hand of `game` would put everyone, and whether it would begin an orbit."""
    blinds = has_blinds(state.lobby.settings, game)
    lineup = (move_blinds if blinds else move_button)(state.positions, ready_players(state))
    return lineup, begins_orbit(state.positions, lineup.positions, blinds)


def is_bomb_pot(state: State) -> bool:
    every = state.lobby.settings.bomb_every
    return every > 0 and (state.lobby.hands + 1) % every == 0 and len(in_a_bomb_pot(state)) > 1


def in_a_bomb_pot(state: State) -> list[Player]:
    blinds = has_blinds(state.lobby.settings, state.lobby.game)
    return [player for player in ready_players(state) if not (blinds and waits_for_blind(player))]
