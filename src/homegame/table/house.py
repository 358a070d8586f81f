"""What a table says of itself: its stakes, its terms, and what its grave steps bring."""

from msgspec import Struct

from homegame.table import tournament
from homegame.table.games import has_blinds, title_of_games, variant_for
from homegame.table.guide import guide
from homegame.table.house_words import bomb_pots, the_mix
from homegame.table.lobby import Lobby
from homegame.table.settings import Settings
from homegame.table.story import Form, Unit, described, unit_of
from homegame.table.text import counted, ordinal, written


class Consequences(Struct, frozen=True):
    """What each confirmation promises."""

    leave: str
    remove: str
    adjust: str
    rebuy: str
    end: str


class House(Struct, frozen=True):
    title: str
    form: Form  # of the next hand
    money: Unit  # of buy-ins and the ledger
    terms: list[str]  # what a guest should know before he pays
    guide: list[str]
    consequences: Consequences


FOLDED = "A hand in play is folded, unless it is all-in."
ENDED = "A hand in play is finished first. {}, and the ledger shows who pays whom."
CASH = Consequences(
    leave=f"Your chips are cashed out in the ledger. {FOLDED}",
    remove=f"Their chips are cashed out in the ledger. {FOLDED}",
    adjust="Everyone is told. The ledger counts it as a buy-in or a cash-out, so no net changes.",
    rebuy="It goes into the ledger. Chips bought during a hand play from the next one.",
    end=ENDED.format("Everyone is cashed out"),
)
NEW_STACK = f"It buys {tournament.STARTING_STACK:,} chips, and goes into the prize pool."
TOURNAMENT_CHIPS = (
    "Everyone is told. Tournament chips are not money, so the ledger does not change."
)
BEFORE_A_TOURNAMENT = Consequences(
    leave="The tournament has not started, so your buy-in is returned.",
    remove="The tournament has not started, so their buy-in is returned.",
    adjust=TOURNAMENT_CHIPS,
    rebuy=NEW_STACK,
    end="The tournament has not started, so every buy-in is returned.",
)
TOURNAMENT = Consequences(
    leave=f"You are out of the tournament, and your buy-in stays in the prize pool. {FOLDED}",
    remove=f"They are out of the tournament, and their buy-in stays in the prize pool. {FOLDED}",
    adjust=TOURNAMENT_CHIPS,
    rebuy=NEW_STACK,
    end=ENDED.format("The prizes go by the chip counts"),
)


def version_of(lobby: Lobby) -> object:
    """A table's `House` changes only when this does."""
    prizes = lobby.settings.tournament and tournament.prizes_of(lobby)
    return lobby.stakes, lobby.game, title_of(lobby), lobby.status, lobby.hands > 0, prizes


def title_of(lobby: Lobby) -> str:
    """A table is named for whoever opened it, however often hosting changes hands."""
    return lobby.settings.title or f"{next(iter(lobby.players.values())).name}'s table"


def summary_of(settings: Settings) -> str:
    _, form = described(variant_for(settings, settings.game), settings.chip_currency)
    title = form.title if settings.rotation == "none" else title_of_games(settings)
    stakes = "tournament" if settings.tournament else form.stakes
    return f"{title}, {stakes}, buy-in {written(settings.buy_in, settings.currency)}"


def house_of(lobby: Lobby) -> House:
    stakes, game = lobby.stakes, lobby.game
    _, form = described(variant_for(stakes, game), stakes.chip_currency)
    if stakes.tournament:
        terms = tournament_terms(lobby)
        consequences = BEFORE_A_TOURNAMENT if lobby.status == "open" else TOURNAMENT
    else:
        terms, consequences = cash_terms(lobby), CASH
    terms = [the_mix(stakes)] * (stakes.rotation != "none") + terms
    money = unit_of(stakes.currency)
    return House(title_of(lobby), form, money, terms, guide(stakes, game), consequences)


def cash_terms(lobby: Lobby) -> list[str]:
    s = lobby.settings
    most, big, red_black, seven_deuce = (
        written(amount, s.currency)
        for amount in (s.max_buy_in, s.big_blind, s.red_black, s.seven_deuce)
    )
    must_post = s.new_players_post and lobby.hands and any(has_blinds(s, game) for game in s.played)
    terms = [
        (
            s.red_black and s.uses("red_black"),
            f"Those who like can bet {red_black} on the flop's colour.",
        ),
        (s.max_buy_in, f"The largest buy-in is {most}."),
        (must_post, f"A new player posts {big}, or waits for the blind."),
        (
            s.seven_deuce and s.uses("seven_deuce"),
            f"A win with 7-2 costs everyone else {seven_deuce}.",
        ),
        (s.bomb_every, bomb_pots(s)),
    ]
    return [text for applies, text in terms if applies]


def tournament_terms(lobby: Lobby) -> list[str]:
    s, shares = lobby.settings, tournament.PRIZE_PERCENTS
    prizes = enumerate(tournament.prizes_of(lobby), 1)
    now = ", ".join(f"{ordinal(place)} {written(prize, s.currency)}" for place, prize in prizes)

    def split(places: int) -> str:
        return "/".join(map(str, shares[places])) + "%" if places > 1 else "winner takes all"

    more = enumerate(tournament.ENTRIES_FOR_MORE, 2)
    by_entries = "; ".join([split(1), *(f"{split(paid)} from {n} players" for paid, n in more)])
    minutes = counted(s.rebuy_levels * s.level_minutes, "minute")
    return [
        f"{tournament.STARTING_STACK:,} chips each. Blinds rise every {s.level_minutes} minutes.",
        f"Prizes: {split(s.paid_places) if s.paid_places else by_entries}. So far: {now}.",
        f"Rebuys for {counted(s.rebuy_levels, 'level')} ({minutes})."
        if tournament.rebuys_are_open(lobby)
        else "Rebuys are closed."
        if s.rebuy_levels
        else "No rebuys.",
    ]
