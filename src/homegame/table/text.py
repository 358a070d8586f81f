"""Words that people type, and words that the table says back."""

import unicodedata
from functools import lru_cache

NO_TABLE = "There is no table at this link."
MAX_NAME = 24
MAX_CHAT = 500
MAX_CURRENCY = 4

# Emoji and several scripts need these two joiners. Other invisible marks can disguise a name.
JOINERS = "\u200c\u200d"
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


class Refused(ValueError):
    """A command that the table will not carry out. `field` names the input at fault, if any."""

    def __init__(self, reason: str, field: str | None = None) -> None:
        super().__init__(reason, field)
        self.reason = reason
        self.field = field

    def __str__(self) -> str:
        return self.reason


class NameTaken(Refused):
    """Whoever typed it may be that very person, on another device."""

    def __init__(self, by: str) -> None:
        super().__init__(f"{by} has that name. If it is not you, add an initial.", "name")


def one_line(text: str, field: str, most: int) -> str:
    """Text without control marks or runs of white space."""
    kept = (
        letter
        for letter in unicodedata.normalize("NFC", " ".join(text.split()))
        if letter in JOINERS
        or (letter not in BLANK_LETTERS and unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    )
    line = " ".join("".join(kept).split())
    if len(line) > most:
        raise Refused(f"Use at most {most} characters.", field)
    return line if likeness(line) else ""


def checked_name(typed: str) -> str:
    name = one_line(typed, "name", MAX_NAME)
    if not name:
        raise Refused("Type your name.", "name")
    return name


def checked_currency(typed: str) -> str:
    """Any symbol or code that cannot be mistaken for part of an amount. None means chips."""
    symbol = one_line(typed, "currency", MAX_CURRENCY)
    if not all(
        unicodedata.category(letter)[0] in "LM" or unicodedata.category(letter) == "Sc"
        for letter in symbol
    ):
        raise Refused("Use a symbol or letters, such as ¥, kr or CHF.", "currency")
    return symbol


def spreadsheet_text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.startswith(tuple("\t\r=+-@＝＋－＠")) else text  # noqa: RUF001


@lru_cache(maxsize=8192)
def likeness(name: str) -> str:
    """The same for two names that read the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if c not in JOINERS and not "\ufe00" <= c <= "\ufe0f").strip()


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def written(amount: int, currency: str) -> str:
    """An amount as the table writes it. With a currency, the unit is the cent."""
    sign, size = "-" if amount < 0 else "", abs(amount)
    if not currency:
        return f"{sign}{size:,}"
    whole, cents = divmod(size, 100)
    gap = "\u00a0" * currency[-1].isalpha()
    return f"{sign}{currency}{gap}{whole:,}" + (f".{cents:02}" if cents else "")
