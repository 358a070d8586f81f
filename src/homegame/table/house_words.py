"""The stakes and the house rules that a table's terms, guide and announcements all tell of."""

from msgspec import Struct

from homegame.rules import Variant
from homegame.table.games import has_blinds, in_a_sentence, listing, variant_for
from homegame.table.how_to_play import listed
from homegame.table.settings import TableSettings
from homegame.table.text import written

MOST_NAMED = 8


def the_mix(settings: TableSettings) -> str:
    games = [listing(name) for name in settings.games]
    how = "The players take turns to choose" * (settings.rotation == "dealer")
    how = f"{how} the game for an orbit, from" if how else "The game changes each orbit:"
    titles = listed([in_a_sentence(game.title) for game in games])
    fewest = min(game.seats for game in games)
    crowded = f" With more than {fewest} playing, some are left out: one pack cannot serve them."
    if len(games) > MOST_NAMED:
        titles = f"{len(games)} games"
    return f"{how} {titles}.{crowded * (fewest < settings.open_seats)}"


def bomb_pots(settings: TableSettings) -> str:
    game = settings.bomb_game and f", in {in_a_sentence(listing(settings.bomb_game).title)}"
    boards = ", on two boards" * (settings.bomb_boards > 1)
    if boards and not all("bomb_boards" in listing(name).uses for name in settings.bomb_games):
        boards += " where the game has one"
    ante = written(settings.bomb_ante, settings.currency)
    return f"Bomb pot every {settings.bomb_every} hands: {ante} each{game}{boards}."


def plays_with_blinds(stakes: TableSettings) -> bool:
    return any(has_blinds(stakes, name) for name in stakes.played)


def without_blinds(stakes: TableSettings) -> dict[str, str]:
    """One game of each family that posts no small and big blind, by the words for where it is."""
    games = [listing(name) for name in stakes.played if not has_blinds(stakes, name)]
    places = {}
    for game in games:
        is_alone = sum(other.family == game.family for other in games) == 1
        places[in_a_sentence(game.title if is_alone else game.family)] = game.name
    return places


class StakesInWords(Struct, frozen=True):
    """One kind of game's stakes in words, and the same in parts, for a screen to lay out."""

    words: str
    what: str
    amounts: tuple[str, ...]
    rest: str


def in_words(what: str, amounts: list[str], rest: str) -> StakesInWords:
    words = f"{what} {' and '.join(amounts)}" + f", {rest}" * bool(rest)
    return StakesInWords(words, what, tuple(amounts), rest)


def price_of(game: Variant, currency: str, where: str = "") -> StakesInWords:
    """What the table's blinds come to in a game that has none."""
    amounts = game.ante, game.bring_in, game.min_bet, game.big_bet
    ante, bring_in, bet, big_bet = (written(amount, currency) for amount in amounts)
    if game.opens == "button":
        return in_words(f"{where}ante", [ante], f"button's blind {bet}")
    what, bets = ("bets", [bet, big_bet]) if game.limit else ("least bet", [bet])
    rest = f"ante {ante}" + f", bring-in {bring_in}" * bool(game.bring_in)
    return in_words(where + what, bets, rest)


def by_kind_of_game(stakes: TableSettings) -> list[StakesInWords]:
    antes = {"each": f"ante {stakes.ante:,}", "big blind": f"big blind ante {stakes.ante:,}"}
    ante = antes.get(stakes.antes, "") * stakes.uses("antes")
    blinds = in_words("blinds", [f"{stakes.small_blind:,}", f"{stakes.big_blind:,}"], ante)
    others = [
        price_of(variant_for(stakes, name), "", f"in {place}, " * (stakes.rotation != "none"))
        for place, name in without_blinds(stakes).items()
    ]
    return [blinds] * plays_with_blinds(stakes) + others


def in_one_line(kinds: list[StakesInWords]) -> str:
    return "; ".join(each.words for each in kinds)


def the_level(stakes: TableSettings) -> str:
    return in_one_line(by_kind_of_game(stakes))
