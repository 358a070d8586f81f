"""GGPoker's header. The rest of its text is PokerStars text with a few more lines."""

import re
from functools import lru_cache

from homegame.history.formats.pokerstars.header import Stakes, read_stakes
from homegame.history.formats.pokerstars.names import POT_THEN_NO_LIMIT

# A tournament's name is free text, and may itself name a game, so the last one counts.
HEADER = re.compile(
    r"(?:Tournament #(\d+),(.*) |AoF )?"
    r"(Hold.?em|NLH|Short ?Deck|(?:\d[ -]Card )?Omaha(?: Hi/Lo)?|[PN]LO(?:-?[456])?)"
    r" *(No Limit|Pot Limit|Fixed Limit|Limit|\(NL postflop\))?"
    r"[ ,-]*(?:Level ?(\w+) *)?\((?:ante \S+, )?([^\s\d(/]{0,3})(\d[\d.,]*) *(/[^()]*)?[()].*",
    re.IGNORECASE,
)
GAMES = {"NLH": "Hold'em", "SHORTDECK": "6+ Hold'em", "SHORT DECK": "6+ Hold'em"}
# "$25M GTD" is the prize pool.
BUY_IN = re.compile(r"[$€£¥]\d[\d,]*+(?:\.\d+)?+(?!\w| GTD)")


@lru_cache(maxsize=256)
def read_gg_stakes(text: str) -> Stakes:
    """The header is put in PokerStars' words, and read as one of theirs."""
    found = HEADER.fullmatch(text) if len(text) < 300 else None
    if not found:
        return read_stakes(text)
    number, name, game, betting, level, currency, low, high = found.groups("")
    short = game.upper()
    if short[1:3] == "LO":
        game = f"{short[-1]} Card Omaha" if short[-1].isdigit() else "Omaha"
    if betting.startswith("("):
        betting = POT_THEN_NO_LIMIT
    elif not betting:
        betting = "Pot Limit" if short.startswith("PLO") else "No Limit"
    # Short deck gives one stake, which is the ante and the button's blind.
    stakes = currency + low + high.replace("/ ", "/") if high else f"Button Blind {currency}{low}"
    words = f"{GAMES.get(short, game)} {betting} - Level {level or 0} ({stakes})"
    if number:
        buy_in = BUY_IN.search(name)
        words = f"Tournament #{number}, {buy_in[0].replace(',', '') if buy_in else ''} {words}"
    return read_stakes(words)
