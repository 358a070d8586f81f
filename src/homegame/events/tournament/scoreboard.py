"""How a tournament stands: in brief for every table, and in full for its lobby."""

from msgspec import Struct

from homegame.events.entrant import Entrant
from homegame.events.settings import Level
from homegame.events.state import State
from homegame.events.succession import is_heir
from homegame.events.tournament import entries
from homegame.events.tournament.census import outlasted
from homegame.events.tournament.progress import Offer
from homegame.events.tournament.structure import level_in_brief, level_of, stakes_of
from homegame.table.house_words import StakesInWords, by_kind_of_game, in_one_line

LEVELS_AHEAD = 8


class Scoreboard(Struct, frozen=True):
    level: int  # 0 before the start
    ends: float  # the level or its break, on the clock
    on_break: bool
    blinds: Level
    next: Level
    stakes: str  # those two in words, for the games that are played
    next_stakes: str
    stakes_by_kind: list[StakesInWords]  # the same, for each kind of game apart
    next_by_kind: list[StakesInWords]
    entrants: int
    left: int
    tables: int
    average: int
    pool: int
    paid: int  # places
    next_prize: tuple[int, int]  # the lowest that is still to be won: its place, and how much
    hand_for_hand: bool
    final_table: bool
    entry_is_open: bool
    rebuys_are_open: bool
    add_on_is_open: bool
    offer: Offer | None
    winner: str  # once it is over, unless first place is shared


class Placing(Struct, frozen=True):
    player: int
    name: str
    is_bot: bool
    is_out: bool
    place: int  # by chips, while he is in
    chips: int  # as of his last finished hand
    table: int | None
    seat: int | None
    prize: int
    bounties: int
    is_here: bool
    can_be_removed: bool
    can_be_host: bool
    adjustments: int


class Standings(Struct, frozen=True):
    scoreboard: Scoreboard
    players: list[Placing]  # the best first
    prizes: list[int]
    levels: list[Level]  # from the first
    stakes: list[str]  # of each of those, in words


def scoreboard(state: State) -> Scoreboard:
    settings, progress, census = state.settings, state.progress, state.census
    numbers = max(1, progress.level), max(1, progress.level) + 1
    now, coming = (by_kind_of_game(stakes_of(settings, number)) for number in numbers)
    left, paid = len(census.left), len(census.prizes)
    place = max(1, min(left, paid))
    return Scoreboard(
        level=progress.level,
        ends=progress.level_ends,
        on_break=progress.on_break,
        blinds=level_of(settings, numbers[0]),
        next=level_of(settings, numbers[1]),
        stakes=in_one_line(now),
        next_stakes=in_one_line(coming),
        stakes_by_kind=now,
        next_by_kind=coming,
        entrants=len(census.entrants),
        left=left,
        tables=len(census.counts),
        average=round(sum(census.stacks) / max(1, left)),
        pool=census.pool,
        paid=paid,
        next_prize=(place, census.prizes[place - 1]),
        hand_for_hand=progress.to_play is not None,
        final_table=progress.has_final_table and len(census.counts) == 1,
        entry_is_open=entries.entry_is_open(state),
        rebuys_are_open=entries.rebuys_are_open(state),
        add_on_is_open=entries.add_on_is_open(state),
        offer=progress.offer,
        winner=winner_of(state),
    )


def winner_of(state: State) -> str:
    placed = state.census.entrants if state.status == "ended" else []
    firsts = [player.name for player in placed if player.place == 1]
    return firsts[0] if len(firsts) == 1 else ""


def placing_of(state: State, player: Entrant) -> Placing:
    census, is_over = state.census, state.status == "ended"
    return Placing(
        player=player.id,
        name=player.name,
        is_bot=player.bot is not None,
        is_out=player.busted is not None,
        place=player.place or census.rank_of(player),
        chips=0 if player.busted else player.chips,
        table=player.table if player.is_in_play else None,
        seat=player.seat if player.is_in_play else None,
        prize=prize_of(state, player),
        bounties=player.bounties,
        is_here=player.present or player.bot is not None,
        can_be_removed=not is_over and player.id != state.host and player.can_be_removed,
        can_be_host=not is_over and is_heir(state, player),
        adjustments=player.adjustments,
    )


def prize_of(state: State, player: Entrant) -> int:
    if state.status == "ended" and state.floor.hands:
        return player.cashed - player.bounties
    return state.census.prize_of(player)


def standings(state: State) -> Standings:
    settings, census = state.settings, state.census
    players = [placing_of(state, p) for p in sorted(census.entrants, key=outlasted, reverse=True)]
    last = max(len(settings.levels) or 2 * LEVELS_AHEAD, state.progress.level + LEVELS_AHEAD)
    levels = [level_of(settings, number) for number in range(1, last + 1)]
    stakes = [level_in_brief(settings, number) for number in range(1, last + 1)]
    return Standings(scoreboard(state), players, census.prizes, levels, stakes)
