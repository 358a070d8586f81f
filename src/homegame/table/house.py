"""What a table says of itself: its stakes, its terms, and what its grave steps bring."""

from msgspec import Struct

from homegame.rules import Variant
from homegame.table import choosing, tournament
from homegame.table.games import CLASSICS, GameName, listing, title_of_games, variant_for
from homegame.table.guide import guide
from homegame.table.house_words import bomb_pots, plays_with_blinds, the_mix
from homegame.table.ladders import Ladder, ladders
from homegame.table.lobby import Lobby
from homegame.table.settings import Settings
from homegame.table.state import State
from homegame.table.story import Deal, Form, Unit, described, unit_of
from homegame.table.text import counted, ordinal, written


class Consequences(Struct, frozen=True):
    """What each confirmation promises."""

    leave: str
    remove: str
    adjust: str
    rebuy: str
    end: str


class Playing(Struct, frozen=True):
    """The game of the hand in play, or between hands of the next. The guide is for this."""

    title: str
    is_plain: bool  # one of our three, with no other to come
    mix: str  # its title, if the game changes
    next: str  # the title of the game that follows, if that is another and is known
    ladders: list[Ladder]


class House(Struct, frozen=True):
    title: str
    form: Form  # of the next hand
    money: Unit  # of buy-ins and the ledger
    terms: list[str]  # what a guest should know before he pays
    guide: list[str]
    playing: Playing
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


def at_hand(state: State) -> tuple[Deal | None, GameName | None]:
    """The deal that the guide is for, and the game that follows."""
    live = state.live
    # A bomb pot that is over is still what everyone is looking at.
    deal = live.deal if live and (not live.result or live.deal.form.bomb_pot) else None
    return deal, choosing.coming(state, deal.game if deal else state.lobby.game)


def version_of(lobby: Lobby, deal: Deal | None, coming: GameName | None) -> object:
    """A table's `House` changes only when this does."""
    prizes = lobby.settings.tournament and tournament.prizes_of(lobby)
    table = title_of(lobby), lobby.status, lobby.hands > 0, prizes
    return lobby.stakes, lobby.game, game_of(lobby, deal), coming, table


def game_of(lobby: Lobby, deal: Deal | None) -> tuple[GameName, Variant]:
    if deal:
        return deal.game, deal.engine_game
    return lobby.game, variant_for(lobby.stakes, lobby.game)


def title_of(lobby: Lobby) -> str:
    """A table is named for whoever opened it, however often hosting changes hands."""
    return lobby.settings.title or f"{next(iter(lobby.players.values())).name}'s table"


def summary_of(settings: Settings) -> str:
    _, form = described(variant_for(settings, settings.game), settings.chip_currency)
    title = form.title if settings.rotation == "none" else title_of_games(settings)
    stakes = "tournament" if settings.tournament else form.stakes
    return f"{title}, {stakes}, buy-in {written(settings.buy_in, settings.currency)}"


def house_of(lobby: Lobby, deal: Deal | None = None, coming: GameName | None = None) -> House:
    stakes, game = lobby.stakes, lobby.game
    _, form = described(variant_for(stakes, game), stakes.chip_currency)
    if stakes.tournament:
        terms = tournament_terms(lobby)
        consequences = BEFORE_A_TOURNAMENT if lobby.status == "open" else TOURNAMENT
    else:
        terms, consequences = cash_terms(lobby), CASH
    terms = [the_mix(stakes)] * (stakes.rotation != "none") + terms
    money = unit_of(stakes.currency)
    name, variant = game_of(lobby, deal)
    mix = title_of_games(stakes) * (stakes.rotation != "none")
    is_plain = name in CLASSICS and variant.boards == 1 and not (mix or coming)
    following = listing(coming).title if coming else ""
    playing = Playing(variant.title, is_plain, mix, following, ladders(variant))
    rules = guide(stakes, name, variant)
    return House(title_of(lobby), form, money, terms, rules, playing, consequences)


def cash_terms(lobby: Lobby) -> list[str]:
    s = lobby.settings
    most, big, red_black, seven_deuce = (
        written(amount, s.currency)
        for amount in (s.max_buy_in, s.big_blind, s.red_black, s.seven_deuce)
    )
    must_post = s.new_players_post and lobby.hands and plays_with_blinds(s)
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
    rising = "Blinds" if plays_with_blinds(s) else "The stakes"
    return [
        f"{tournament.STARTING_STACK:,} chips each. {rising} rise every {s.level_minutes} minutes.",
        f"Prizes: {split(s.paid_places) if s.paid_places else by_entries}. So far: {now}.",
        f"Rebuys for {counted(s.rebuy_levels, 'level')} ({minutes})."
        if tournament.rebuys_are_open(lobby)
        else "Rebuys are closed."
        if s.rebuy_levels
        else "No rebuys.",
    ]
