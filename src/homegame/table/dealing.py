"""Starting a hand: the game, the button, the forced bets and the cards."""

from random import Random

from msgspec import structs

from homegame.rules import Variant
from homegame.table import tournament
from homegame.table.button import (
    Lineup,
    begins_orbit,
    move_blinds,
    move_button,
    note_missed_blinds,
    waits_for_blind,
)
from homegame.table.commands import Choose
from homegame.table.live import LiveHand
from homegame.table.lobby import Player, clockwise, seat_of
from homegame.table.settings import (
    GAMES,
    MAX_DRAW_SEATS,
    GameName,
    has_blinds,
    make_game,
    rules_for,
)
from homegame.table.state import State, new_pack
from homegame.table.story import Deal, Dealt
from homegame.table.text import Refused

BANK_REFILL_SECONDS = 5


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


def playable(state: State) -> list[GameName]:
    crowded = len(ready_players(state)) > MAX_DRAW_SEATS
    return [game for game in GAMES if not (crowded and game == "draw")]


def choose(state: State, player: Player, command: Choose) -> None:
    if state.lobby.chooser != player.id:
        raise Refused("It is not your choice.")
    if command.game not in playable(state):
        raise Refused(f"One pack serves at most {MAX_DRAW_SEATS} players a draw.")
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


def game_for_orbit(state: State, rng: Random) -> GameName:
    lobby, games = state.lobby, playable(state)
    chooser = lobby.players.get(lobby.chooser or 0)
    if lobby.settings.rotation == "orbit" and state.positions.orbit_from >= 0:
        following = list(GAMES)[list(GAMES).index(lobby.game) + 1 :]
        return next((game for game in following if game in games), games[0])
    if chooser and chooser.bot:
        return rng.choice(games)
    return lobby.choice if lobby.choice in games else lobby.game


def begin_orbit(state: State, rng: Random) -> Lineup:
    lobby = state.lobby
    game = game_for_orbit(state, rng)
    if game != lobby.game:
        state.say(f"The game is now {GAMES[game].title.lower()}.")
    lobby.game, lobby.choice = game, None
    lobby.orbit += 1
    for player in lobby.seated():
        player.time_bank = min(player.time_bank + BANK_REFILL_SECONDS, lobby.settings.time_bank)

    lineup, _ = line_up(state, game)
    moved = lineup.positions
    start = moved.big if has_blinds(lobby.settings, game) else moved.button
    lineup.positions = structs.replace(moved, orbit_from=start)

    chooser = lobby.players.get(lobby.chooser or 0)
    after = chooser.seat if chooser and chooser.seat is not None else moved.button
    dealers_choice = lobby.settings.rotation == "dealer"
    lobby.chooser = clockwise(ready_players(state), after)[0].id if dealers_choice else None
    return lineup


def next_lineup(state: State, rng: Random, bomb_pot: bool) -> Lineup:
    lobby, last = state.lobby, state.positions
    if bomb_pot:
        # A bomb pot is an extra hand: neither the button nor the blinds move for it.
        return Lineup(last, clockwise(in_a_bomb_pot(state), last.button))

    lineup, new_orbit = line_up(state, lobby.game)
    if new_orbit:
        lineup = begin_orbit(state, rng)
    if has_blinds(lobby.settings, lobby.game) and not lobby.settings.tournament:
        note_missed_blinds(last, lineup, lobby.seated())
    return lineup


def forced_bets(state: State, game: Variant, lineup: Lineup) -> list[tuple[str, int, int]]:
    dealt, (small, big) = lineup.dealt, game.blinds
    if not big or game.bomb_pot:
        return [(post.kind, post.seat, post.amount) for post in game.posts(len(dealt))]

    big_seat = [player.id for player in dealt].index(lineup.positions.big_player or 0)
    straddles = 0
    for player in dealt[big_seat + 1 :][: state.lobby.settings.straddles] if dealt[2:] else []:
        # A straddle that would leave its player all-in is not posted.
        if not player.straddle or player.stack <= game.ante + (big << straddles + 1):
            break
        straddles += 1

    usual = game.posts(len(dealt), straddles, lineup.small_blind)
    posts = [(post.kind, post.seat, post.amount) for post in usual]
    for seat, player in enumerate(dealt):
        # The big blind squares all debts, and the small blind only a missed small one.
        is_small_blind = seat < big_seat or (seat > big_seat and not dealt[2:])
        if seat > big_seat and not is_small_blind:
            if player.owes_big and seat > big_seat + straddles:
                posts.append(("post", seat, big))
            if player.owes_small:
                posts.append(("dead", seat, small))
        player.owes_small, player.owes_big = False, player.owes_big and is_small_blind
    return posts


def deal_hand(state: State, rng: Random) -> LiveHand:
    lobby = state.lobby
    tournament.raise_blinds(state)
    if lobby.game not in playable(state):
        lobby.game = "nlhe"
        state.announce("Ten are too many for a draw, so the game is now no-limit hold'em.")
    bomb_pot = is_bomb_pot(state)
    lineup = next_lineup(state, rng, bomb_pot)
    stakes, holdem = lobby.stakes, lobby.game != "draw"
    rules = rules_for(stakes, lobby.game, bomb_pot)
    red_black = stakes.red_black if holdem else 0

    lobby.hands += 1
    lobby.notices = [
        n for n in lobby.notices if n.last_hand >= lobby.hands or n.until > state.clock
    ]
    deal = Deal(
        number=lobby.hands,
        time=state.now,
        game=lobby.game,
        rules=rules,
        currency=stakes.chip_currency,
        players=[
            Dealt(p.id, p.name, seat_of(p), p.stack, p.colour if red_black else None)
            for p in lineup.dealt
        ],
        button=lineup.positions.button,
        posts=forced_bets(state, make_game(lobby.game, rules), lineup),
        carried=sum(player.carried for player in lobby.players.values()),
        red_black=red_black,
        seven_deuce=stakes.seven_deuce if holdem else 0,
        rabbit_hunt=stakes.rabbit_hunt and holdem,
    )
    state.positions = lineup.positions
    state.live = LiveHand(deal, [state.pack])
    state.pack = new_pack(str(lobby.hands + 1), range(52), rng)
    return state.live
