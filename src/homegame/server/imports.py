"""A history file's hands, for the replayer. This runs in a worker process."""

from itertools import islice

from msgspec import Struct
from msgspec.json import encode

from homegame.history import Record, read_bytes
from homegame.rules import Hand
from homegame.server.summaries import Summary, summary_of
from homegame.table.awards import awards_of
from homegame.table.settings import GameName
from homegame.table.story import (
    Account,
    Deal,
    Dealt,
    Holding,
    Payment,
    Play,
    PotRow,
    Result,
    Story,
    Unit,
    event_row,
    form_of,
    made_hands,
    pot_rows,
)
from homegame.table.text import Refused

MOST_HANDS_OPENED = 1000


class OpenedFile(Struct):
    stories: list[Story] = []
    summaries: list[Summary] = []
    problems: list[str] = []
    more: bool = False  # the file goes on past these


def open_file(data: bytes) -> bytes:
    replays = list(islice(read_bytes(data), MOST_HANDS_OPENED + 1))
    file = OpenedFile(more=len(replays) > MOST_HANDS_OPENED)
    for nth, replay in enumerate(replays[:MOST_HANDS_OPENED], 1):
        if replay.status != "ok":
            file.problems.append(f"{replay.status.capitalize()}: {replay.reason}")
        if replay.record and replay.hand:
            is_number = replay.number.isascii() and replay.number.isdigit()
            number = int(replay.number) if is_number and len(replay.number) < 16 else nth
            file.stories.append(story := story_from(replay.record, replay.hand, number))
            file.summaries.append(summary_of(story, replay.record))
    if not file.stories:
        raise Refused(file.problems[0])
    return encode(file)


def story_from(record: Record, hand: Hand, number: int) -> Story:
    game, seats, over = hand.game, range(hand.players), hand.phase == "over"
    name: GameName = "draw" if game.has_draw else "lhe" if game.limit else "nlhe"
    deal = Deal(
        number=number,
        time=0,
        game=name,
        rules={},
        currency=record.currency,
        players=[Dealt(s, record.players[s], s, record.stacks[s]) for s in seats],
        button=hand.players - 1,
        posts=[],
        carried=record.carried,
        form=form_of(name, game, Unit(record.currency, record.decimals), record.money),
    )
    payments = [Payment(bet.name, bet.payer, bet.payee, bet.amount) for bet in record.side_bets]
    result = Result(made_hands(hand.view(None)), hand.carried, payments) if over else None
    pots = after_rake(pot_rows(hand.pots, over), record)
    play = Play([event_row(event) for event in hand.log], pots, result=result)
    play.awards = awards_of(play, hand.players)
    holdings = [holding for seat in seats if (holding := holding_of(hand, seat))]
    account = Account(record.rake, list(record.cash_outs), list(record.unknown_stacks))
    return Story(deal, play, holdings, record.hero, account=account)


def after_rake(pots: list[PotRow], record: Record) -> list[PotRow]:
    """A file gives what each seat collected in all, so his pots share his rake by their size."""
    if record.collected is not None:
        due, paid = record.won, list(record.collected)
        for pot in pots:
            for nth, (seat, amount, run) in enumerate(pot.wins):
                share = amount and paid[seat] * amount // due[seat]
                due[seat], paid[seat] = due[seat] - amount, paid[seat] - share
                pot.wins[nth] = seat, share, run
    return pots


def holding_of(hand: Hand, seat: int) -> Holding | None:
    """What a seat ended with is what it was dealt only if the file has every card that it threw."""
    view, drew = hand.view(seat), hand.drawn[seat] or 0
    kept = view.hole[: hand.game.hole_cards - drew]
    hole, discards, dealt = (
        [card for card in cards if card is not None]
        for cards in (view.hole, view.discards, kept + view.discards)
    )
    if not hole:
        return None
    return Holding(seat, hole, discards, "", dealt=dealt if len(discards) == drew else [])
