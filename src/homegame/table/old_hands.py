"""Reading a stored hand. One of format 1 is what its players were sent, and is made a record."""

from itertools import pairwise

from msgspec import Struct, structs
from msgspec.json import Decoder

from homegame.history.record import LIVE_POSTS
from homegame.rules import Event, Pot, Win
from homegame.rules.log import added_up
from homegame.table.fair.pack import Pack
from homegame.table.past import PastHand, decode_latest
from homegame.table.retelling import record_from
from homegame.table.story import Deal, EventRow, Holding, Play, PotRow, Result


class OldHand(Struct):
    deal: Deal
    play: Play
    holdings: list[Holding]
    packs: list[Pack]


decode_old = Decoder(OldHand).decode


def decode_hand(stored: bytes) -> PastHand:
    if not stored.startswith(b'{"deal"'):
        return decode_latest(stored)
    old = decode_old(stored)
    deal, play, result = old.deal, old.play, old.play.result or Result([], 0)
    if deal.engine_game.hole_cards == 5:
        hide_the_draws(play, result)
    price = max((amount for kind, _, amount in deal.posts if kind in LIVE_POSTS), default=0)
    stacks = [dealt.stack for dealt in deal.players]
    log = added_up(with_their_boards(play.events), stacks, deal.carried, price)
    is_showdown = len(stacks) - sum(event.kind == "fold" for event in log) > 1
    pots = [pot_from(row, result if is_showdown else Result([], 0)) for row in play.pots]
    holdings = [with_its_draw(own) for own in old.holdings]
    record = record_from(deal, log, pots, holdings, result)
    return PastHand.of(deal, record, result, old.packs, play.openings, holdings, [])


def hide_the_draws(play: Play, result: Result) -> None:
    """A hand was shown with its new cards last, and named with those of one rank in that order."""
    play.events = [(*row[:3], tuple(sorted(row[3], reverse=True)), *row[4:]) for row in play.events]
    for nth, made in enumerate(result.made):
        ranks = [card // 4 for card in made.cards]
        cards = sorted(made.cards, key=lambda card: (ranks.index(card // 4), -card))
        result.made[nth] = structs.replace(made, cards=cards)


def with_their_boards(rows: list[EventRow]) -> list[Event]:
    """A second run begins where the streets go back."""
    boards = [(at, row[4]) for at, row in enumerate(rows) if row[0] == "board"]
    again = [at for (_, before), (at, street) in pairwise(boards) if street <= before]
    second = {at for at, _ in boards if again and at >= again[0]}
    return [Event(*row, int(at in second)) for at, row in enumerate(rows)]


def pot_from(row: PotRow, result: Result) -> Pot:
    shown = {(made.seat, made.run): (made.name, tuple(made.cards)) for made in result.made}
    wins = [
        Win(seat, amount, run, "", *shown.get((seat, run), ("", ())))
        for seat, amount, run in row.wins
    ]
    return Pot(row.amount, row.claimants, tuple(wins))


def with_its_draw(own: Holding) -> Holding:
    """There was at most one, and the new cards are held last."""
    kept = len(own.hole) - len(own.discards)
    dealt = own.hole[:kept] + own.discards + own.hole[kept:]
    return Holding(own.seat, own.hole, own.discards, own.name, own.openings, dealt)
