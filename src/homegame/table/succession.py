"""Who the host is. A night never depends on one browser."""

from homegame.table.commands import CallHost, HandOver, TakeOver
from homegame.table.lobby import Lobby, Player, clockwise
from homegame.table.state import State
from homegame.table.text import Refused


def stands_in(lobby: Lobby, player: Player) -> bool:
    return lobby.host_absent and player.seat is not None


def require_host(state: State, player: Player, or_stand_in: bool = False) -> None:
    if player.id != state.lobby.host and not (or_stand_in and stands_in(state.lobby, player)):
        raise Refused("Only the host can do that.")


def is_heir(lobby: Lobby, player: Player) -> bool:
    """Whether hosting can pass to him."""
    return player.seat is not None and not (player.bot or player.leaving or player.id == lobby.host)


def heirs(lobby: Lobby) -> list[Player]:
    return [player for player in lobby.players.values() if is_heir(lobby, player)]


def make_host(state: State, player: Player, announcement: str) -> None:
    lobby = state.lobby
    if player.id in lobby.former_hosts:
        # Those who came after him held it only in his place.
        del lobby.former_hosts[lobby.former_hosts.index(player.id) :]
    lobby.host, player.removed = player.id, False
    state.note_first_company(player.id)
    lobby.host_absent = lobby.host_gone = lobby.host_called = False
    state.announce(announcement, "host")


def hand_over(state: State, player: Player, command: HandOver) -> None:
    require_host(state, player)
    other = state.player(command.player)
    if not is_heir(state.lobby, other):
        raise Refused("Choose another person who has a seat.")
    make_host(state, other, f"{other.name} is now the host.")


def appoint(state: State, number: int) -> None:
    """By the room's owner, which no former host can undo."""
    player = state.player(number)
    if player.bot:
        raise Refused("Choose a person.")
    state.lobby.former_hosts = []
    make_host(state, player, f"The room's owner makes {player.name} the host.")


def pass_on(state: State, host: Player) -> None:
    """A host who leaves his seat hands over to the next person who is really there, if any."""
    if people := clockwise(heirs(state.lobby), host.seat or 0):
        heir = min(people, key=lambda player: (not player.present, player.away, player.sitting_out))
        state.lobby.former_hosts.append(host.id)
        make_host(state, heir, f"{host.name} is leaving, so {heir.name} is now the host.")


def may_take_over(lobby: Lobby, player: Player) -> bool:
    """With nobody in a seat to do it, anyone who has played may, so that the night can end."""
    if not lobby.host_gone or player.id == lobby.host or player.removed:
        return False
    here = [heir for heir in heirs(lobby) if heir.present]
    return player in here or (not here and player.bought > 0)


def may_call_host(lobby: Lobby, player: Player) -> bool:
    return not (lobby.host_called or lobby.host_gone) and is_heir(lobby, player)


def call_host(state: State, player: Player, command: CallHost) -> None:
    if not may_call_host(state.lobby, player):
        raise Refused("The host has been called.", "turn")
    state.lobby.host_called = True
    state.say(f"{player.name} calls the host. With no answer in a minute, a player can take over.")


def take_over(state: State, player: Player, command: TakeOver) -> None:
    lobby = state.lobby
    host = lobby.players[lobby.host]
    if player is host:
        state.say(f"{host.name}, the host, is here.")
    elif player.id in lobby.former_hosts:
        make_host(state, player, f"{player.name} is the host again.")
    elif may_take_over(lobby, player):
        lobby.former_hosts.append(host.id)
        make_host(state, player, f"{player.name} takes over as host while {host.name} is gone.")
    elif lobby.host_gone:
        raise Refused("Only a player with a seat can take over.")
    else:
        raise Refused(f"{host.name} is the host, and has not been gone for a minute.")
