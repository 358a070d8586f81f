"""The room's hands as history files. This runs in a worker process."""

from datetime import UTC, datetime

import msgspec

from homegame.history import Record, SideBet, write_hands
from homegame.rules import Event, Post, Pot, Win
from homegame.table.live import PastHand, Reader
from homegame.table.settings import Settings, make_game
from homegame.table.story import Story
from homegame.table.tournament import level_of

SUFFIXES = {"phh": ".phhs", "pokerstars": ".txt"}

decode_hand = msgspec.json.Decoder(PastHand).decode


def export(
    stored: list[bytes],
    reader: Reader,
    table_id: str,
    settings: Settings,
    form: str,
    names: dict[int, str],
) -> str:
    """`names` are the players' now, so that one who has been renamed is still one player."""
    stories = (decode_hand(hand).seen_by(reader) for hand in stored)
    played = (story for story in stories if not (story.play.result and story.play.result.void))
    return "".join(write_hands((record_from(s, table_id, settings, names) for s in played), form))


def record_from(story: Story, table_id: str, settings: Settings, names: dict[int, str]) -> Record:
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
        names=[names.get(dealt.player, dealt.name) for dealt in deal.players],
        hero=story.seat,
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
