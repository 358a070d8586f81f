"""Between the room's stories of hands and history files. These run in a worker process."""

from datetime import UTC, datetime
from itertools import islice

import msgspec

from homegame.history import Record, SideBet, read_bytes, write_hands
from homegame.rules import Event, Hand, Post, Pot, Win
from homegame.table.live import PastHand
from homegame.table.settings import Settings, make_game
from homegame.table.story import (
    Deal,
    Dealt,
    Holding,
    Payment,
    Play,
    Result,
    Story,
    event_row,
    made_hands,
    pot_rows,
)
from homegame.table.text import Refused
from homegame.table.tournament import level_of

SUFFIXES = {"phh": ".phhs", "pokerstars": ".txt"}
MOST_HANDS_OPENED = 1000


def export(
    stored: list[bytes], reader: int | None, table_id: str, settings: Settings, form: str
) -> str:
    stories = (msgspec.json.decode(hand, type=PastHand).seen_by(reader) for hand in stored)
    played = (story for story in stories if not (story.play.result and story.play.result.void))
    return "".join(write_hands((record_from(s, table_id, settings) for s in played), form))


def record_from(story: Story, table_id: str, settings: Settings) -> Record:
    deal, play = story.deal, story.play
    own = {holding.seat: holding for holding in story.holdings}
    seats = range(len(deal.players))
    payments = play.result.side_bets if play.result else []
    return Record(
        make_game(deal.game, deal.rules),
        [dealt.stack for dealt in deal.players],
        [Event(*row) for row in play.events],
        posts=[Post(*post) for post in deal.posts],
        holes=[own[seat].hole if seat in own else [] for seat in seats],
        discards=[own[seat].discards if seat in own else [] for seat in seats],
        pots=[Pot(p.amount, p.claimants, tuple(Win(*win) for win in p.wins)) for p in play.pots],
        carried=deal.carried,
        side_bets=[SideBet(paid.bet, paid.payer, paid.payee, paid.amount) for paid in payments],
        names=[dealt.name for dealt in deal.players],
        hero=next(iter(own), None),
        number=str(table_number(table_id) * 1_000_000 + deal.number),
        time=datetime.fromtimestamp(int(deal.time), UTC),
        table=settings.title or "homegame",
        seats=[dealt.chair + 1 for dealt in deal.players],
        seat_count=max(settings.seats, deal.button + 1, *(d.chair + 1 for d in deal.players)),
        button=deal.button + 1,
        decimals=2 if deal.currency else 0,
        currency=deal.currency,
        tournament=f"{table_number(table_id)}, {entry(settings)}" if settings.tournament else "",
        level=level_of(settings, deal.rules["min_bet"]) if settings.tournament else 0,
    )


def entry(settings: Settings) -> str:
    """A tournament's buy-in and fee, as sites write them."""
    sign, (whole, cents) = settings.currency, divmod(settings.buy_in, 100)
    return f"{sign}{whole}.{cents:02}+{sign}0.00" if sign else f"{settings.buy_in}+0"


def table_number(table_id: str) -> int:
    """Trackers drop a hand whose number they have seen, so each table has its own millions.

    Seven digits of the table's link are far too few to work it out from.
    """
    return int(table_id, 36) % 9_000_000 + 1_000_000


def open_file(data: bytes) -> bytes:
    """A history file's hands, as JSON for the replayer."""
    replays = list(islice(read_bytes(data), MOST_HANDS_OPENED + 1))
    stories, problems = [], []
    for nth, replay in enumerate(replays[:MOST_HANDS_OPENED], 1):
        if replay.status != "ok":
            problems.append(f"{replay.status.capitalize()}: {replay.reason}")
        if replay.record and replay.hand:
            is_number = replay.number.isascii() and replay.number.isdigit()
            number = int(replay.number) if is_number and len(replay.number) < 16 else nth
            stories.append(story_from(replay.record, replay.hand, number))
    if not stories:
        raise Refused(problems[0])
    more = len(replays) > MOST_HANDS_OPENED
    return msgspec.json.encode({"stories": stories, "problems": problems, "more": more})


def story_from(record: Record, hand: Hand, number: int) -> Story:
    game, seats, over = hand.game, range(hand.players), hand.phase == "over"
    deal = Deal(
        number=number,
        time=0,
        game="draw" if game.has_draw else "lhe" if game.limit else "nlhe",
        rules={"blinds": game.blinds, "bomb_pot": game.bomb_pot},
        # The page counts in cents wherever there is a currency, even a blank one.
        currency=(record.currency or " ") if record.decimals == 2 else "",
        players=[Dealt(s, record.players[s], s, record.stacks[s]) for s in seats],
        button=hand.players - 1,
        posts=[],
        carried=record.carried,
    )
    payments = [Payment(bet.name, bet.payer, bet.payee, bet.amount) for bet in record.side_bets]
    result = Result(made_hands(hand.view(None)), hand.carried, payments) if over else None
    play = Play([event_row(event) for event in hand.log], pot_rows(hand.pots, over), result=result)
    holdings = []
    for seat in sorted(seats, key=lambda seat: seat != record.hero):
        view = hand.view(seat)
        hole, discards = (
            [c for c in cards if c is not None] for cards in (view.hole, view.discards)
        )
        if hole:
            holdings.append(Holding(seat, hole, discards, ""))
    return Story(deal, play, holdings)
