# cython: boundscheck=True, wraparound=True, binding=True
"""What the log's entries say, in the words of every year since 2020."""

import re
from functools import lru_cache
from typing import Any

from msgspec import Struct

from homegame.history.actions import CALL, CHECK, FOLD, MUCK, NOTHING, RAISE, SHOW, any_cards
from homegame.history.games import Recipe
from homegame.history.record import Cards
from homegame.rules import MAX_CHIPS
from homegame.rules.catalogue import HI_LO

POST, COLLECT = 100, 101  # beside the kinds of action
ALL_IN, OLD_WORDS = 1, 2  # in a bet's detail
AMOUNT = r"(\d++(?:[.,]\d++)*+)"
PLAYER = r'"(.*? [@#] [\w-]+)"'
HEAD = re.compile(r"-- starting hand #(\d{1,15})\b(?: +\(id: [^()]*\))?")
BETS = re.compile(rf"(calls|bets|raises)( to| with| and all in with)? {AMOUNT}(.*)")
POSTS = re.compile(rf"posts an? ([a-z ]+?) of {AMOUNT}(.*)")
BOUNTY = re.compile(rf"{PLAYER} paid {AMOUNT} for the (.{{1,30}}?) bounty to (\".*\")")
PENALTY = re.compile(rf"{PLAYER} paid {AMOUNT}(?: each)? to (\".*\") as the (.{{1,30}}) penalty\.?")
STAKE = re.compile(rf"The game's (small|big) blind was changed from \S+ to {AMOUNT}")
NEW_ID = re.compile(r'" changed the ID from ([\w-]+) to ([\w-]+)')
POST_KINDS = {
    "small blind": "small blind",
    "big blind": "big blind",
    "straddle": "straddle",
    "ante": "ante",
    "bet": "bomb",
    "big blind ante": "dead",
    "missing small blind": "dead",
    "missed small blind": "dead",
    "missed big blind": "post",
    "missing big blind": "post",
}
# As a spreadsheet shows the suits once it has taken UTF-8 for Windows text.
GARBLED_SUITS = {"â™¥": "h", "â™¦": "d", "â™£": "c", "â™": "s"}
GAME = re.compile(
    r"(?:(no|pot) limit )?(?:(?:texas )?hold'em|(omaha)(?: ([456]))?(?: hi| high)?(/lo.*)?)"
)


class Player(Struct, frozen=True, gc=False):
    """One id takes several nicknames, and a player's id changes when he logs in."""

    nickname: str
    id: str


def read_player(text: str) -> Player:
    nickname, mark, key = text.rpartition(" @ ")
    if not mark:
        nickname, mark, key = text.rpartition(" # ")
    return Player(nickname, key) if mark else Player(text, text)


def read_amount(text: str, decimals: int) -> int:
    """In cents mode the site prints each chip as a hundredth."""
    chips, places, digits = 0, -1, 0
    for letter in text:
        if "0" <= letter <= "9" and digits < 15 and places < 2:
            chips, digits = 10 * chips + ord(letter) - ord("0"), digits + 1
            places += places >= 0
        elif letter == "." and digits and places < 0:
            places = 0
        else:
            digits = 0
            break
    if not digits or not places:
        raise ValueError(f"{text!r:.40} is not an amount")
    for _ in range(decimals if places < 0 else 2 - places):
        chips *= 10
    if chips > MAX_CHIPS:
        raise ValueError(f"an amount is at most {MAX_CHIPS:,} chips")
    return chips


def read_head(text: str) -> tuple[str, str, str]:
    """A hand's number, the name of its game, and who has the button unless it is dead."""
    top, _, dealer = text.partition('(dealer: "')
    found = HEAD.match(top)
    if not found:
        raise ValueError("a hand starts with '-- starting hand #1'")
    title = top[found.end() :]
    if not dealer:
        title = title.removesuffix("--").rstrip().removesuffix("(dead button)")
    return found[1], title[:100], dealer[: dealer.rfind('")')]


def read_cards(text: str) -> Cards:
    for letter in text:
        if letter in "?\ufffd":
            raise ValueError("the suits are lost: use the site's own file, or save it as CSV UTF-8")
        if letter == "â":
            for garbled, suit in GARBLED_SUITS.items():
                text = text.replace(garbled, suit)
            break
    cards = any_cards(text)
    if not cards:
        raise ValueError("the cards are missing")
    return cards


def read_move(text: str, decimals: int) -> tuple[int, int, Any]:
    """What follows a player's name: its kind, its amount and a detail."""
    if text in ("folds", "checks"):
        return (FOLD if text == "folds" else CHECK), 0, 0
    if text.startswith("shows a "):
        return SHOW, 0, read_cards(text[len("shows a ") :].rstrip("."))
    verb, _, rest = text.partition(" ")
    if verb in ("collected", "gained", "wins"):
        amount, _, rest = rest.partition(" ")
        if not rest or rest.startswith(("from pot", "from the pot", "with ")):
            cards = rest.partition("(hand: ")[2].partition(")")[0] if verb == "wins" else ""
            return COLLECT, read_amount(amount, decimals), read_cards(cards) if cards else None
    if found := BETS.fullmatch(text):
        chips, old = read_amount(found[3], decimals), "with" in (found[2] or "")
        if "bomb pot" in found[4]:
            return POST, chips, "bomb"
        manner = ALL_IN * ("all in" in text) + OLD_WORDS * old
        return (CALL if verb == "calls" else RAISE), chips, manner
    if (found := POSTS.fullmatch(text)) and found[1] in POST_KINDS:
        kind = "bomb" if "bomb pot" in found[3] else POST_KINDS[found[1]]
        return POST, read_amount(found[2], decimals), kind
    if text.startswith(("calls", "bets", "raises", "posts")) or " from pot" in text:
        raise ValueError("homegame does not know these words")
    return (MUCK if text.startswith("mucks") else NOTHING), 0, None


def read_payments(text: str, decimals: int) -> list[tuple[str, str, str, int]]:
    """A side bet's name, payer, payee and amount, for each payment that an entry tells of."""
    if len(text) > 1000:
        return []
    if found := BOUNTY.fullmatch(text):
        name, payees = "seven-deuce" if found[3] in ("7-2", "72") else found[3], found[4]
    elif found := PENALTY.fullmatch(text):
        name, payees = f"the {found[4].lower()} game", found[3]
    else:
        return []
    amount = read_amount(found[2], decimals)
    return [(name, found[1], payee, amount) for payee in re.findall(PLAYER, payees)]


@lru_cache(maxsize=64)
def read_game(title: str, boards: int) -> Recipe | None:
    """The first logs name no game, since there was only one."""
    found = GAME.fullmatch(title.strip(" ()").lower().replace("’", "'") or "hold'em")
    if not found:
        return None
    changes: dict[str, Any] = {"boards": boards} if boards > 1 else {}
    if not found[2]:
        return Recipe("plhe" if found[1] == "pot" else "nlhe", **changes)
    if found[1] == "no":
        changes["betting"] = "no-limit"
    if found[4]:
        changes["rankings"] = HI_LO
    return Recipe("plo" + (found[3] or "").strip("4"), **changes)
