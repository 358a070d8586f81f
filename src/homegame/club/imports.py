"""Adding PokerNow nights to a club, as nights that were played elsewhere."""

import secrets
from collections import Counter
from datetime import UTC, datetime
from sqlite3 import Connection

from msgspec.json import decode

from homegame.club import members, nicknames, nights, results
from homegame.club.import_plan import Import, Kept, Plan, Planned
from homegame.table.text import MAX_NAME, Refused, counted, likeness, one_line

TITLE = "PokerNow"


def kept_nights(db: Connection, club: str) -> list[Kept]:
    rows = db.execute(
        "SELECT id, started, currency, IFNULL(scale, 1), is_paid, "
        "id IN (SELECT night FROM corrections), source, "
        "(SELECT json_group_array(net) FROM entries WHERE night = id AND NOT correction) "
        "FROM nights LEFT JOIN imports ON imports.night = id "
        "WHERE club = ? AND NOT has_table ORDER BY started, id",
        (club,),
    )
    return [
        Kept(night, started, currency, scale, bool(paid), bool(corrected), source, decode(nets))
        for night, started, currency, scale, paid, corrected, source, nets in rows
    ]


def version(db: Connection, club: str) -> list[tuple[str, bool]]:
    """What a plan rests on. An imported night gets a new id whenever it is replaced."""
    query = (
        "SELECT id, id IN (SELECT night FROM corrections) FROM nights "
        "WHERE club = ? AND NOT has_table ORDER BY id"
    )
    return db.execute(query, (club,)).fetchall()


def carry_out(db: Connection, club: str, by: str, plan: Plan, now: float) -> int:
    """Return how many nights it added or replaced."""
    choices, left_out = plan.choices, set(plan.choices.left_out)
    names = {
        key: one_line(choices.names.get(key, player.name), f"member{nth}", MAX_NAME)
        for nth, player in enumerate(plan.preview.players)
        for key in player.ids
    }
    for nth, player in enumerate(plan.preview.players):
        if not all(names[key] for key in player.ids):
            raise Refused("Say who this is.", f"member{nth}")
    adding = [
        night
        for night in plan.preview.nights
        if night.standing == "fuller" or (night.standing == "new" and night.key not in left_out)
    ]
    for old in {old.id for night in adding for old in plan.replaced[night.key]}:
        nights.delete(db, old)
    for night in adding:
        try:
            add(db, club, night, plan, names, now)
        except Refused as refused:
            day = datetime.fromtimestamp(night.started, UTC)
            where = "" if refused.field == "currency" else f"The night of {day:%Y-%m-%d}: "
            raise Refused(where + refused.reason, None if where else refused.field) from None
    played = {key for night in adding for key in night.nets}
    for player in plan.preview.players:
        for key in played.intersection(player.ids):
            if member := members.named(db, club, names[key]):
                nicknames.remember(db, club, member, key, player.nicknames)
    if adding:
        members.say(db, club, f"{by} imports {counted(len(adding), 'night')} from {TITLE}.", now)
    return len(adding)


def unit_of(night: Planned, choices: Import) -> tuple[str, int]:
    """A night's currency, and how many of the club's units each of the site's is."""
    if night.currency is not None:
        return night.currency, night.scale
    worth = {True: "cent", False: choices.chips, None: choices.ledgers}[night.in_cents]
    if worth == "chip" or not choices.currency:
        return "", 1
    return choices.currency, 100 if worth == "whole" else 1


def add(
    db: Connection, club: str, night: Planned, plan: Plan, names: dict[str, str], now: float
) -> None:
    currency, scale = unit_of(night, plan.choices)
    nets = Counter[str]()
    for key, net in night.nets.items():
        nets[likeness(names[key])] += net * scale
    spelled = {likeness(names[key]): names[key] for key in night.nets}
    lines = [results.Line(spelled[name], net) for name, net in nets.items()]
    new_id, replaced = secrets.token_hex(7), plan.replaced[night.key]
    results.enter(db, club, new_id, TITLE, night.started, currency, lines, now)
    is_paid = plan.choices.paid_up_to is not None and night.started <= plan.choices.paid_up_to
    if replaced:
        is_paid = all(old.is_paid for old in replaced)
    db.execute("UPDATE nights SET is_paid = ? WHERE id = ?", (is_paid, new_id))
    db.execute("INSERT INTO imports VALUES (?, ?, ?)", (new_id, scale, plan.sources[night.key]))
