"""The top of a PokerStars hand: where one starts, and the game, stakes and table that it names."""

import re
from datetime import datetime
from functools import lru_cache

from msgspec import Struct

from homegame.history.formats.pokerstars.names import BETTING, POT_THEN_NO_LIMIT, recipe_named
from homegame.history.games import Recipe
from homegame.history.verdict import Fault

NO_DATE = datetime(1970, 1, 1)  # written for a hand whose date is unknown
# Converters write other sites' hands in this format, under those sites' names.
TITLE = re.compile(
    r"(PokerStars|PokerMaster|PokerBros|Full Tilt|Run It Once Poker|Hive Poker|BetOnline"
    r"|MPLPoker|SupremaPoker)(?:\.\w{2,3})? ?(?:Home Game|(?:Home Game |Zoom |Rush )?Hand|"
    r"(?:Zoom )?Game) #([a-z_]{0,8}\d{1,30}): *"
    # GGPoker names no site. Its files end with no line break, so joined they have none between.
    r"|(?:(?<!\S)(?<!\S )(?:GG ?)?|(?=Poker Hand #[a-z]))Poker Hand #([a-z_]{0,8}\d{1,30}): *",
    re.IGNORECASE | re.ASCII,
)
SUMMARY = "*** SUMMARY ***"
LINE_OF_A_HAND = re.compile(r"\*\*\* (HOLE CARDS|SUMMARY) \*\*\*")
GAME = re.compile(
    r"(?:\{.*\} *)?(?:(?:Zoom |Rush )?Tournament #(\d+,.*?) *)??"
    r"((?:HORSE|HOSE|\d+-Game|Mixed [^(]+|Triple Stud) \()?"
    r"((?:6\+ |Split |Showtime |Swap |Tempest |Deep Water )?(?:Hold.?em|Omaha|Razz|Badugi"
    r"|Courchevel|Fusion|\d[ -]Card|Triple Draw|Single Draw|Homegame)[^()]*?) "
    r"(No Limit|Pot Limit(?: Pre-Flop, No Limit Post-Flop)?|Fixed Limit|Limit)\b(.*)",
    re.IGNORECASE,
)
# PokerNow's own names, which some converters keep: "No Limit Texas Hold'em".
BETTING_FIRST = re.compile(
    r"(No Limit|Pot Limit|Fixed Limit) (?:Texas )?(Hold.?em|Omaha(?: Hi/Lo)?)"
    r"(?: Hi)?(?: ([456]) Cards?)?(?: Hi(/Lo)?)?(?: \(?8 or Better\)?)?",
    re.IGNORECASE,
)
STAKES = re.compile(r"([^\s\d(/]{0,3}|Rs\. )(\d[\d.,]*)\D{0,2}/\D{0,4}(\d[\d.,]*)(?: - (.*) Cap)?")
BUTTON_BLIND = re.compile(
    r"Button Blind ([^\s\d(/]{0,3}|Rs\. )()(\d[\d.,]*)(?:.* - (\S+) Cap)?", re.IGNORECASE
)
LEVEL = re.compile(r"Level (\w+)", re.IGNORECASE)
TIME = re.compile(r"- (\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d?)(?::(\d\d?))? ?\(?([A-Z]*)")
TABLE = re.compile(
    r"Table (?:ID )?'(.*)'(?:\(\d+\))?(?: (\d\d?)-max)?(?:.*Seat #(\d\d?) is)?", re.I
)
AMOUNT = re.compile(r"(?:[^\w\s.,()-]{0,3}|Rs\. ?|[A-Z]{1,2}\$)\d+")  # a whole one, with its symbol
# PokerNow's converters claim to be PokerStars, but name the table after themselves.
CONVERTED = re.compile(r"PNLogConverter|Poker ?Now\b.*", re.IGNORECASE)
NUMERALS = (
    *((100, "C"), (90, "XC"), (50, "L"), (40, "XL")),
    *((10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")),
)
# Each language's word for a seat.
LANGUAGES = {
    "Platz": "German",
    "Siège": "French",
    "Place": "French",
    "Asiento": "Spanish",
    "Posto": "Italian",
    "Lugar": "Portuguese",
    "Место": "Russian",
    "Plaats": "Dutch",
    "Stoel": "Dutch",
    "Miejsce": "Polish",
}
FOREIGN_SEAT = re.compile(rf"^[ \t]*({'|'.join(LANGUAGES)}) \d\d? ?:", re.MULTILINE)


class Stakes(Struct, frozen=True):
    """A header without its hand number and time. Amounts are still text."""

    recipe: Recipe | None  # None if a line of ours spells the game out
    betting: str
    low: str
    high: str
    betting_cap: str
    currency: str
    tournament: str
    level: int
    pot_limit_pre_flop: bool


def foreign_or(problem: str, text: str) -> Fault:
    """The fault of a hand that lacks the English words."""
    seat = FOREIGN_SEAT.search(text)
    if not seat and ("*** " not in text or "Seat " in text or LINE_OF_A_HAND.search(text)):
        return Fault("unreadable", problem)
    language = LANGUAGES[seat[1]] if seat else "another language"
    return Fault("unsupported", f"the hand is in {language}: set PokerStars to save in English")


@lru_cache(maxsize=256)
def read_stakes(text: str) -> Stakes:
    if found := BETTING_FIRST.match(text):
        betting, game, cards, low = found.groups("")
        text = (
            f"{cards and cards + ' Card '}{game}{low and ' Hi/Lo'} {betting}{text[found.end() :]}"
        )
    found = GAME.match(text) if len(text) < 300 else None
    if not found:
        if "limit" in text.lower():
            raise Fault("unsupported", f"{text.strip(' -'):.80} is not a game that homegame plays")
        raise ValueError("the header names no game")
    tournament, _, game, betting, rest = found.groups()
    recipe = recipe_named(game)
    stakes = STAKES.search(rest) or BUTTON_BLIND.search(rest)
    if not stakes:
        raise ValueError("the header names no stakes")
    currency, low, high, cap = stakes.groups("")
    currency = "₹" if currency == "Rs. " else currency
    currency = "CA$" if currency == "$" and " CAD" in rest else currency
    level, is_mixed = read_level(LEVEL.search(rest)), betting.lower() == POT_THEN_NO_LIMIT.lower()
    betting, low = BETTING[betting.lower()], low or "0"
    tournament = (tournament or "").strip(" -")
    return Stakes(recipe, betting, low, high, cap, currency, tournament, level, is_mixed)


def read_level(found: re.Match[str] | None) -> int:
    text, level = found[1] if found else "", 0
    for value, letters in NUMERALS:
        while text.startswith(letters):
            text, level = text[len(letters) :], level + value
    return int(text) if text.isdecimal() else level


def roman(number: int) -> str:
    text = ""
    for value, letters in NUMERALS:
        count, number = divmod(number, value)
        text += letters * count
    return text


@lru_cache(maxsize=256)
def read_table(line: str) -> tuple[str, int, int, str]:
    """Its name, its size, the button's seat, and the site that the hand was converted from."""
    found = TABLE.match(line)
    if not found:
        return "", 0, 0, ""
    name, size, button = found.groups("0")
    return name, int(size), int(button), "PokerNow" if CONVERTED.fullmatch(name) else ""
