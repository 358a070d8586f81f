"""Between the record of a hand, wherever it was played, and the story that a page is told."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from homegame.history import Record, SideBet
from homegame.rules import Event, Post, Pot, Win
from homegame.table.awards import awards_of
from homegame.table.showing import made_hands
from homegame.table.story import (
    Deal,
    Dealt,
    Holding,
    Payment,
    Play,
    Result,
    Story,
    Unit,
    event_row,
    form_of,
    pot_rows,
    tally_of,
)
from homegame.table.text import written


def record_from(
    deal: Deal, log: Sequence[Event], pots: Sequence[Pot], holdings: list[Holding], result: Result
) -> Record:
    """A hand of the room's, with everyone's cards."""
    return Record(
        deal.engine_game,
        [dealt.stack for dealt in deal.players],
        list(log),
        posts=[Post(*post) for post in deal.posts],
        holes=[own.hole for own in holdings],
        discards=[own.discards for own in holdings],
        dealt=[own.dealt for own in holdings],
        pots=pots,
        carried=deal.carried,
        side_bets=[SideBet(p.bet, p.payer, p.payee, p.amount) for p in result.side_bets],
        names=[dealt.name for dealt in deal.players],
        number=str(deal.number),
        time=datetime.fromtimestamp(int(deal.time), UTC),
        seats=[dealt.chair + 1 for dealt in deal.players],
        button=deal.button + 1,
        decimals=2 if deal.currency else 0,
        currency=deal.currency,
    )


def money_of(record: Record) -> Callable[[int], str]:
    """Writes a record's amounts as the table would, where its unit is like the room's."""
    is_like_the_rooms = record.decimals == 2 * bool(record.currency)
    return (lambda chips: written(chips, record.currency)) if is_like_the_rooms else record.money


def story_of(record: Record, number: int) -> Story:
    game, log, seats = record.game, record.events, range(len(record.stacks))
    unit = Unit(record.currency, record.decimals)
    deal = Deal(
        number=number,
        time=0,
        game=game.name,
        rules={},
        currency=record.currency,
        players=[Dealt(seat, record.players[seat], seat, record.stacks[seat]) for seat in seats],
        button=seats[-1],
        posts=[(post.kind, post.seat, post.amount) for post in record.forced_bets],
        carried=record.carried,
        variant=game.as_dict(),
        form=form_of(game, unit, money_of(record)),
    )
    pots = after_rake(record)
    play = Play([event_row(event) for event in log], pot_rows(pots, record.finished))
    play.tallies = [tally_of(event) for event in log]
    if record.finished:
        payments = [Payment(b.name, b.payer, b.payee, b.amount) for b in record.side_bets]
        carried = log[-1].pot if log and not pots else 0
        play.result = Result(made_hands(game, len(seats), log), carried, payments)
        play.awards = awards_of(game, play.result, pots, log, len(seats)) if log else []
    holdings = [own for seat in seats if (own := holding_of(record, seat))]
    return Story(deal, play, holdings, record.hero)


def after_rake(record: Record) -> Sequence[Pot]:
    """A file gives what each seat collected in all, so his pots share his rake by their size."""
    if record.collected is None:
        return record.pots
    due, paid, pots = record.won, list(record.collected), []
    for pot in record.pots:
        wins = []
        for win in pot.wins:
            share = win.amount and paid[win.seat] * win.amount // due[win.seat]
            due[win.seat], paid[win.seat] = due[win.seat] - win.amount, paid[win.seat] - share
            wins.append(Win(win.seat, share, win.run, win.half, win.hand, win.cards))
        pots.append(Pot(pot.amount, pot.claimants, tuple(wins)))
    return pots


def holding_of(record: Record, seat: int) -> Holding | None:
    """What a seat was dealt, and when, is told only if the record has every card of it."""
    given = [
        cards[seat] if cards else [] for cards in (record.holes, record.discards, record.dealt)
    ]
    hole, discards, dealt = ([card for card in cards if card is not None] for cards in given)
    if not hole:
        return None
    return Holding(seat, hole, discards, "", dealt=dealt if len(dealt) == len(given[2]) else [])
