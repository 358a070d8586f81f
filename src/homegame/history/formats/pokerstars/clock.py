"""A header's time. Trackers read the last one in it, and take it for New York's."""

import re
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from homegame.history.formats.pokerstars.header import NO_DATE
from homegame.history.record import Record

# The site keeps one name for a zone all year, so CET is two hours ahead of UTC in summer.
PLACES = {
    "UTC": "UTC GMT Z",
    "America/New_York": "ET EST EDT",
    "America/Chicago": "CT CST CDT",
    "America/Denver": "MT MST MDT",
    "America/Los_Angeles": "PT PST PDT",
    "America/Anchorage": "AKT AKST AKDT",
    "Pacific/Honolulu": "HT HST",
    "America/Halifax": "AT ADT",
    "America/St_Johns": "NT NST NDT",
    "America/Sao_Paulo": "BRT",
    "America/Argentina/Buenos_Aires": "ART",
    "Europe/London": "WET WEST BST",
    "Europe/Berlin": "CET CEST",
    "Europe/Helsinki": "EET EEST",
    "Europe/Moscow": "MSK",
    "Asia/Kolkata": "IST",
    "Asia/Shanghai": "CCT",
    "Asia/Tokyo": "JST",
    "Australia/Perth": "AWT AWST",
    "Australia/Adelaide": "ACT ACST ACDT",
    "Australia/Sydney": "AET AEST AEDT",
    "Pacific/Auckland": "NZT NZST NZDT",
}
ZONES = {name: place for place, names in PLACES.items() for name in names.split()}
IN_BRACKETS = re.compile(r"(\d{4}/\S+ \d\d?):\S+ (\w+) \[((\d{4}/\S+ \d\d?):\d\d:\d\d) ET\]")
ZONE_NAME = re.compile("[A-Z]{1,6}")
HOUR = "%Y/%m/%d %H"


def check_zone(record: Record, header: str) -> None:
    """The site's own time holds, where a player's zone is made up or has missed summer time."""
    found = IN_BRACKETS.search(header, max(header.rfind(" - "), 0))
    if found and not agree(found[1], found[2], found[4]):
        record.time, record.zone = datetime.strptime(found[3], f"{HOUR}:%M:%S"), "ET"


@lru_cache(maxsize=256)
def agree(local_hour: str, zone: str, eastern_hour: str) -> bool:
    if zone not in ZONES:
        return False
    try:
        local = datetime.strptime(local_hour, HOUR).replace(tzinfo=ZoneInfo(ZONES[zone]))
        eastern = datetime.strptime(eastern_hour, HOUR).replace(tzinfo=ZoneInfo(ZONES["ET"]))
    except ValueError:
        return False
    return abs((local - eastern).total_seconds()) < 3600


def time_text(record: Record) -> str:
    time, name = record.time, record.zone
    if time is None:
        return f"{stamp(NO_DATE)} ET"
    if time.tzinfo:
        time, name = time.astimezone(UTC), "UTC"
    else:
        time = time.replace(tzinfo=zone_of(record))
        name = name if ZONE_NAME.fullmatch(name) else time.tzname() or ""
    text = f"{stamp(time)} {name}" if name.isalpha() else stamp(time)
    if name != "ET" and time.tzinfo:
        with suppress(OverflowError):
            return f"{text} [{stamp(time.astimezone(ZoneInfo(ZONES['ET'])))} ET]"
    return text


def zone_of(record: Record) -> tzinfo | None:
    """PHH may name the place. A time with no zone at all is taken for UTC."""
    place = (record.fields or {}).get("time_zone")
    if isinstance(place, str):
        with suppress(KeyError, ValueError, OSError):
            return ZoneInfo(place)
    place = ZONES.get(record.zone or "UTC")
    return ZoneInfo(place) if place else None


def stamp(time: datetime) -> str:
    text = time.isoformat()
    return f"{text[:10].replace('-', '/')} {time.hour}{text[13:19]}"
