"""Collecting the players' promises and seeds for a pack, without holding up the game."""

from hashlib import sha256

from homegame.table.commands import Promise, Seed
from homegame.table.fair.pack import Contribution, Pack
from homegame.table.lobby import Player
from homegame.table.state import State
from homegame.table.text import Refused

SEED_SECONDS = 1.5


def open_pack(state: State) -> Pack:
    """The pack that is taking seeds: a reshuffle in mid-draw, or else the next hand's."""
    return (state.live and state.live.reshuffle) or state.pack


def promise(state: State, player: Player, command: Promise) -> None:
    # One that comes too late is no error: its seed is simply not part of that shuffle.
    pack = open_pack(state)
    if player.seat is not None:
        state.seeders.add(player.id)
        if command.pack == pack.id and not pack.sealed:
            others = [part for part in pack.contributions if part.player != player.id]
            pack.contributions = [*others, Contribution(player.id, player.name, command.digest)]


def seed(state: State, player: Player, command: Seed) -> None:
    pack = open_pack(state)
    part = pack.contribution_of(player.id)
    if command.pack == pack.id and pack.sealed and part:
        if sha256(command.seed).digest() != part.promise:
            raise Refused("That is not the seed that you promised.")
        part.seed = command.seed


def shuffled(state: State, late: bool) -> bool:
    """Seal the open pack's promises when they are in. Return whether its seeds are in too."""
    pack = open_pack(state)
    if not pack.sealed:
        here = {player.id for player in state.lobby.seated() if player.present}
        silent = state.seeders & here - {part.player for part in pack.contributions}
        if silent and not late:
            return False
        # A sleeping phone is waited for only once, and one that has gone is not waited for.
        state.seeders -= silent
        awake = here & state.seeders
        pack.contributions = [part for part in pack.contributions if part.player in awake]
        pack.sealed, late = True, False
        state.wait(state.stage, SEED_SECONDS)

    missing = {part.player for part in pack.contributions if part.seed is None}
    if late:
        state.seeders -= missing
    return late or not missing
