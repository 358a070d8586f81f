"""A sit-and-go: blind levels, rebuys, places and prizes. The prizes are paid as cash-outs."""

from itertools import groupby

from msgspec import structs

from homegame.table.house_words import the_level
from homegame.table.lobby import Lobby, Player
from homegame.table.settings import Settings
from homegame.table.state import State
from homegame.table.text import ordinal

STARTING_STACK = 10_000
LAST_LEVEL = 30
PRIZE_PERCENTS = {1: (100,), 2: (65, 35), 3: (50, 30, 20)}
ENTRIES_FOR_MORE = (5, 7)  # from which a second place is paid, and a third


def stakes(settings: Settings, level: int) -> Settings:
    """The big blind goes 100, 150, 200, 300, 400, 600 and on, doubling every two levels."""
    if not settings.tournament:
        return settings
    doublings, odd = divmod(max(level, 1) - 1, 2)
    big = (150 if odd else 100) << doublings
    return structs.replace(
        settings,
        small_blind=big // 2,
        big_blind=big,
        ante=big // 10,
        draw_ante=big // 5,
        stud_ante=0,
        bring_in=0,
    )


def level_of(settings: Settings, big_blind: int) -> int:
    return next(n for n in range(1, LAST_LEVEL + 1) if stakes(settings, n).big_blind == big_blind)


def raise_blinds(state: State) -> None:
    """A new level begins with the first hand after its time has come."""
    lobby, before = state.lobby, state.lobby.level
    if not lobby.settings.tournament:
        return
    if not lobby.level:
        lobby.level_ends = state.clock
    while state.clock >= lobby.level_ends and lobby.level < LAST_LEVEL:
        lobby.level += 1
        lobby.level_ends += 60 * lobby.settings.level_minutes
    if lobby.level != before:
        lobby.stakes = now = stakes(lobby.settings, lobby.level)
        state.say(f"Level {lobby.level}: {the_level(now)}.")


def rebuys_are_open(lobby: Lobby) -> bool:
    return max(1, lobby.level) <= lobby.settings.rebuy_levels


def may_rebuy(state: State, player: Player) -> bool:
    lobby = state.lobby
    # One that was asked for in time is not lost while it waits for the host.
    in_time = rebuys_are_open(lobby) or player.request is not None
    is_open = lobby.status == "playing" and in_time
    return is_open and player.busted is not None and player.seat is not None and not player.bot


def entrants(lobby: Lobby) -> list[Player]:
    return [player for player in lobby.players.values() if player.bought]


def is_decided(lobby: Lobby) -> bool:
    still_in = [player for player in entrants(lobby) if not player.busted]
    return lobby.settings.tournament and lobby.status == "playing" and len(still_in) < 2


def outlasted(player: Player) -> tuple[float, int]:
    """Higher is better. Of those who go out together, the larger starting stack places higher."""
    return player.busted or (float("inf"), player.stack + player.carried)


def going_out_of_a_leaver(lobby: Lobby) -> tuple[int, int]:
    """He has outlasted everyone who is out so far, and nobody who stays."""
    return lobby.hands + 1, -sum(not player.busted for player in entrants(lobby))


def update_places(lobby: Lobby, final: bool = False) -> None:
    field = entrants(lobby) if lobby.settings.tournament else []
    for player in field:
        better = sum(outlasted(other) > outlasted(player) for other in field)
        player.place = 1 + better if player.busted or final else None


def prizes_of(lobby: Lobby) -> list[int]:
    field = entrants(lobby)
    pool = sum(player.bought for player in field)
    paid = lobby.settings.paid_places or 1 + sum(len(field) >= least for least in ENTRIES_FOR_MORE)
    prizes = [pool * percent // 100 for percent in PRIZE_PERCENTS[max(1, min(paid, len(field)))]]
    prizes[0] += pool - sum(prizes)
    return prizes


def award_prizes(state: State) -> None:
    """Players who tie share their places' prizes. An early end is decided by the chips."""
    lobby = state.lobby
    field = sorted(entrants(lobby), key=outlasted, reverse=True)
    if not lobby.hands:
        for player in field:
            player.cashed = player.bought
        return

    update_places(lobby, final=True)
    prizes = prizes_of(lobby)
    for place, group in groupby(field, key=lambda player: player.place or 1):
        tied = list(group)
        each, odd = divmod(sum(prizes[place - 1 : place - 1 + len(tied)]), len(tied))
        for nth, player in enumerate(tied):
            player.cashed = each + (nth < odd)
            if player.cashed:
                prize = state.money(player.cashed)
                state.say(f"{player.name} finishes {ordinal(place)} and wins {prize}.")
