"""Starting a hand: the game, the button, the forced bets and the cards."""

from random import Random

from msgspec import structs

from homegame.rules import Variant
from homegame.table import shuffling, tournament, turns
from homegame.table.button import Lineup, note_missed_blinds
from homegame.table.choosing import NextHand, let_a_bot_choose, next_hand, next_variant
from homegame.table.fair.pack import terms_of
from homegame.table.games import (
    has_blinds,
    in_a_sentence,
    listing,
    posts_blinds,
    rules_for,
    variant_for,
)
from homegame.table.live import LiveHand
from homegame.table.lobby import clockwise, seat_of
from homegame.table.readiness import can_deal, in_a_bomb_pot, line_up, ready_players
from homegame.table.state import State, new_pack
from homegame.table.story import Deal, Dealt, described

BANK_REFILL_SECONDS = 5


def shuffle(state: State, late: bool, rng: Random) -> bool:
    """Take the open pack a step nearer to being dealt. Return whether anything changed."""
    live, was_sealed = state.in_play(), shuffling.open_pack(state).sealed
    if not live and (state.clock < state.read_by or not can_deal(state)):
        state.wait("waiting", None)
    elif not live and not was_sealed and suit_the_pack(state, rng):
        state.wait("shuffling", shuffling.SEED_SECONDS)
    elif not shuffling.shuffled(state, late):
        return shuffling.open_pack(state).sealed != was_sealed
    elif live:
        turns.finish_reshuffle(state, live)
    elif was_sealed and suit_the_pack(state, rng):
        state.wait("shuffling", shuffling.SEED_SECONDS)
    else:
        turns.play_on(state, deal_hand(state, rng))
    return True


def suit_the_pack(state: State, rng: Random) -> bool:
    """A pack is made a hand ahead, for the game of that hand. Return whether it must be another."""
    let_a_bot_choose(state, rng)
    game = next_variant(state)
    if state.pack.suits(game):
        state.pack.game = terms_of(game)
        return False
    if state.pack.sealed and state.pack.contributions:
        state.say("The game changed during the shuffle, so a new pack is shuffled.")
    hand, _, nth = state.pack.id.partition("+")
    state.pack = new_pack(f"{hand}+{int(nth or 0) + 1}", game, rng)
    return True


def begin_orbit(state: State) -> Lineup:
    lobby = state.lobby
    lobby.choice = None
    lobby.orbit += 1
    for player in lobby.seated():
        player.time_bank = min(player.time_bank + BANK_REFILL_SECONDS, lobby.settings.time_bank)

    lineup, _ = line_up(state, lobby.game)
    moved = lineup.positions
    start = moved.big if has_blinds(lobby.settings, lobby.game) else moved.button
    lineup.positions = structs.replace(moved, orbit_from=start)

    chooser = lobby.players.get(lobby.chooser or 0)
    after = chooser.seat if chooser and chooser.seat is not None else moved.button
    dealers_choice = lobby.settings.rotation == "dealer"
    lobby.chooser = clockwise(ready_players(state), after)[0].id if dealers_choice else None
    return lineup


def next_lineup(state: State, due: NextHand) -> Lineup:
    lobby, last = state.lobby, state.positions
    bomb_pot = in_a_bomb_pot(state) if due.bomb_boards else []
    is_new_game, lobby.game = due.orbit_game != lobby.game, due.orbit_game
    news = f"The game is now {in_a_sentence(listing(lobby.game).title)}." if is_new_game else ""
    if due.excuse:
        state.announce(f"{due.excuse} {news}".strip(), "too many")
    elif news:
        state.say(news)
    if bomb_pot:
        if is_new_game:
            # It stands in for a crowded game, and its whole orbit is still to come.
            last = structs.replace(last, orbit_from=-1)
        # A bomb pot is an extra hand: neither the button nor the blinds move for it.
        return Lineup(last, clockwise(bomb_pot, last.button))

    lineup = begin_orbit(state) if due.begins_orbit or not due.lineup else due.lineup
    if has_blinds(lobby.settings, lobby.game) and not lobby.settings.tournament:
        note_missed_blinds(last, lineup, lobby.seated())
    return lineup


def forced_bets(state: State, game: Variant, lineup: Lineup) -> list[tuple[str, int, int]]:
    dealt, (small, big) = lineup.dealt, game.blinds
    if not posts_blinds(game) or game.bomb_pot:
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
    due, stakes = next_hand(state), lobby.stakes
    game, uses, lineup = due.variant(stakes), listing(due.game).uses, next_lineup(state, due)
    red_black = stakes.red_black * ("red_black" in uses)
    variant, form = described(game, stakes.chip_currency)

    lobby.hands += 1
    lobby.notices = [
        n for n in lobby.notices if n.last_hand >= lobby.hands or n.until > state.clock
    ]
    deal = Deal(
        number=lobby.hands,
        time=state.now,
        game=due.game,
        rules=rules_for(stakes, due.game, due.bomb_boards),
        currency=stakes.chip_currency,
        players=[
            Dealt(p.id, p.name, seat_of(p), p.stack, p.colour if red_black else None)
            for p in lineup.dealt
        ],
        button=lineup.positions.button,
        posts=forced_bets(state, game, lineup),
        carried=sum(player.carried for player in lobby.players.values()),
        red_black=red_black,
        seven_deuce=stakes.seven_deuce * ("seven_deuce" in uses),
        rabbit_hunt=stakes.rabbit_hunt and "rabbit_hunt" in uses,
        variant=variant,
        form=form,
    )
    state.positions = lineup.positions
    state.live = LiveHand(deal, [state.pack])
    state.pack = new_pack(str(lobby.hands + 1), variant_for(stakes, lobby.game), rng)
    return state.live
