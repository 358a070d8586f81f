# cython: boundscheck=True, wraparound=True
"""From a transcript to a record, and to its actions in the order that the rules take them."""

from typing import Any

import cython

from homegame.history.actions import BOARD, HOLE, MUCK, SHOW, Action
from homegame.history.formats.pokerstars.header import Stakes
from homegame.history.formats.pokerstars.house_rules import AMOUNTS
from homegame.history.formats.pokerstars.lines import HIDDEN
from homegame.history.formats.pokerstars.table import bring_in_of
from homegame.history.games import make_game
from homegame.history.record import Cards, Record
from homegame.rules import MAX_CHIPS

if not cython.compiled:
    from homegame.history.formats.pokerstars.spelling import read_amount
    from homegame.history.formats.pokerstars.table import forced_bets
    from homegame.history.formats.pokerstars.transcript import Transcript


def make_record(hand: Transcript, stakes: Stakes, rules: dict[str, Any]) -> Record:
    decimals, recipe = hand.decimals, hand.recipe
    stacks = [seat.stack for seat in hand.seats]
    low, high = read_amount(stakes.low, decimals), read_amount(stakes.high, decimals)
    opens, by_the_site = recipe.opens, bool(recipe.name) and not rules
    if hand.converted_from:
        if not high:
            raise ValueError("the converter has left the stakes at 0, as it does for a bomb pot")
        missed_blinds_are_no_antes(hand)
    posts, settings = forced_bets(
        hand.posted, stacks, low, high, stakes.betting, opens, by_the_site
    )
    if settings["opens"] == opens:
        del settings["opens"]
    if opens == "cards":
        left = [stack - settings["ante"] for stack in stacks]
        least = read_amount(rules["min_bet"], decimals) if "min_bet" in rules else 0
        settings["bring_in"] = bring_in_of(hand.actions, left, least or settings["min_bet"])
    elif by_the_site and settings["ante"] and is_bomb_pot(hand, stacks):
        posts = [post for post in posts if post.kind == "ante"]
        settings["bomb_pot"], settings["ante"] = settings["ante"], 0
    for name, value in rules.items():
        settings[name] = read_amount(value, decimals) if name in AMOUNTS else value
    unknown = settings.pop("unknown_stacks", "")
    settings.update(hand.board_settings)

    face_up = recipe.streets[0].up
    told = [index for index, (cards, _) in hand.dealt.items() if len(cards) > face_up]
    for index, chips in hand.payouts.items():
        hand.cash_outs[index] = hand.cash_outs.get(index, hand.collected.get(index, 0)) + chips
    record = Record(
        make_game(recipe, "PokerStars", **settings),
        stacks,
        posts=posts,
        carried=hand.carried,
        side_bets=hand.side_bets,
        names=hand.names,
        hero=told[0] if len(told) == 1 else None,
        table=hand.table,
        seats=list(hand.by_number),
        seat_count=hand.seat_count,
        button=hand.button,
        tournament=stakes.tournament,
        level=stakes.level,
        decimals=decimals,
        currency=stakes.currency,
        rake=hand.rake,
        cash_outs=list(hand.cash_outs.items()),
    )
    record.pot_limit_pre_flop = stakes.pot_limit_pre_flop
    if stakes.betting_cap:
        record.betting_cap = read_amount(stakes.betting_cap, decimals)
    if unknown:
        numbers = [int(number) for number in unknown.split()]
        record.unknown_stacks = [at for number, at in hand.by_number.items() if number in numbers]
        for index in record.unknown_stacks:
            stacks[index] = MAX_CHIPS
    return record


def missed_blinds_are_no_antes(hand: Transcript) -> None:
    """One converter writes each missed small blind as an ante, which only that player pays."""
    if len({seat for kind, seat, _ in hand.posted if kind == "ante"}) < len(hand.seats):
        hand.posted[:] = [
            ("dead" if kind == "ante" else kind, seat, chips) for kind, seat, chips in hand.posted
        ]


def is_bomb_pot(hand: Transcript, stacks: list[int]) -> bool:
    """Everyone antes, and the flop comes with no betting though there are chips left to bet."""
    if not hand.actions or hand.actions[0][0] != BOARD or hand.recipe.streets[0].board:
        return False
    if len([chips for kind, _, chips in hand.posted if chips and kind != "ante"]):
        return False
    return len([seat for _, seat, chips in hand.posted if stacks[seat] > chips > 0]) > 1


def order_actions(hand: Transcript) -> None:
    """Put the deal before the betting, and the showdown after it."""
    recipe, players, actions, places = hand.recipe, len(hand.seats), hand.actions, hand.places
    count, first = recipe.first_deal, recipe.streets[0]
    unknown = (None,) * count
    deal: list[Action] = [(HOLE, seat, 0, unknown) for seat in range(players)]
    lines = [0] * players
    # A hand that was mucked at the showdown is named only in the summary.
    for seat, cards, at in hand.seen:
        if len(cards) == count and not hand.later:
            deal[seat], lines[seat] = (HOLE, seat, 0, cards), at
    for seat, (cards, at) in hand.dealt.items():
        if len(cards) == first.up:
            cards = (*unknown[len(cards) :], *cards)
        deal[seat], lines[seat] = (HOLE, seat, 0, cards), at
    if hand.later:
        hand.later.forget_garbled(deal)
    if first.board:
        expose_first_card(hand, first.board)
    if hand.boards.cards[0] and not recipe.board_cards:
        leave_out_shared_card(hand, hand.boards.cards[0])
    actions[:0], places[:0] = deal, lines
    if not hand.seen and len(hand.folded) == players - 1 and only_hides(hand.showdown):
        return

    if len(hand.showdown) > 1 and not hand.later:
        join_shows(hand.showdown, count)
    showdown = [entry for entry in hand.showdown if entry[0][3] != HIDDEN]
    # Converters also say "mucked" of a hand that was folded.
    done: set[Action] = {(MUCK, seat, 0, None) for seat in hand.folded}
    settled = {action[1] for action, _ in showdown}
    for seat, cards, at in hand.seen:
        if seat not in settled and seat not in hand.folded:
            mucked = "mucked [" in hand.lines[at]
            showdown.append(((MUCK, seat, 0, None) if mucked else (SHOW, seat, 0, cards), at))
    for action, at in showdown + hand.showdown:
        if action not in done:
            done.add(action)
            actions.append(action)
            places.append(at)


def join_shows(showdown: list[tuple[Action, int]], size: int) -> None:
    """A hand may be turned up a card at a time, and is not to be judged on the first."""
    for index in range(len(showdown)):
        (kind, seat, _, cards), at = showdown[index]
        if kind == SHOW and len(cards) < size and cards != HIDDEN:
            parts = [later[3] for later, _ in showdown if later[:2] == (SHOW, seat)]
            known = [card for part in parts for card in part if card is not None]
            showdown[index] = (SHOW, seat, 0, tuple(dict.fromkeys(known)) or cards), at


def only_hides(showdown: list[tuple[Action, int]]) -> bool:
    """Whether nothing follows the last fold but, at most, "doesn't show hand"."""
    return not showdown or (len(showdown) == 1 and showdown[0][0][3] is HIDDEN)


def expose_first_card(hand: Transcript, count: int) -> None:
    """Some Courchevel hands name the card that was up before the betting only with the flop."""
    for index, (kind, _, _, cards) in enumerate(hand.actions):
        if kind == BOARD:
            if index and len(cards) > count:
                hand.actions[index] = (BOARD, 0, 0, cards[count:])
                hand.actions.insert(0, (BOARD, 0, 0, cards[:count]))
                hand.places.insert(0, hand.places[index])
            return


def leave_out_shared_card(hand: Transcript, shared: Cards) -> None:
    """A stud hand may be written with the card that everyone shares."""

    def own(cards: Cards) -> Cards:
        return cards and tuple([card for card in cards if card not in shared])

    hand.seen[:] = [(seat, own(cards), at) for seat, cards, at in hand.seen]
    hand.showdown[:] = [((*shown[:3], own(shown[3])), at) for shown, at in hand.showdown]
