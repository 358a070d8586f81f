"""How PokerStars text spells names, cards and hands."""

import re
import unicodedata

from homegame.deck.evaluator import evaluate
from homegame.deck.names import best_five
from homegame.deck.notation import CARD_TEXTS, RANK_NAMES
from homegame.deck.rankings.words import kind_of
from homegame.history.record import Cards

MAX_NAME = 100
BREAKING = ("Cc", "Cs", "Zl", "Zp")  # controls, surrogates and line separators
# Every line of the format has spaces, so a name that could pass for part of one loses its own,
# and its punctuation.
RISKY_NAME = re.compile(
    r": (fold|check|call|bet|raise|post|show|muck|discard|stand|sit|is |does|bring)|:$|\*\*\*"
    r"|^(Seat \d|Dealt to|Uncalled bet|Table '|Total pot|Side bet|Carried (from|to)|STP added"
    r"|Homegame house)|(Hand|Game) #\d|PokerStars.*:\d|:\d.*PokerStars"
    r"| (said,|in chips|collected|cashed out|folded (before|on)|won \()"
    r"|\((button|small blind|big blind)\)|(^| )\[[2-9TJQKAX][cdhsX]",
    re.IGNORECASE,
)
HAND_NAMES = {
    "Royal flush": "a Royal Flush",
    "Straight flush": "a straight flush, {low} to {top}",
    "Four of a kind": "four of a kind, {tops}",
    "Full house": "a full house, {tops} full of {nexts}",
    "Flush": "a flush, {top} high",
    "Straight": "a straight, {low} to {top}",
    "Three of a kind": "three of a kind, {tops}",
    "Two pair": "two pair, {tops} and {nexts}",
    "Pair": "a pair of {tops}",
    "High card": "high card {top}",
}


def one_line(text: str) -> str:
    text = "".join([" " if unicodedata.category(char) in BREAKING else char for char in text])
    return " ".join(text.replace("\ufeff", "").split())


def harmless(text: str) -> str:
    text = text[:MAX_NAME] if text.isalnum() else one_line(text[:MAX_NAME])
    if RISKY_NAME.search(text):
        return re.sub(r"[ :#*()\[\]]", "_", text)
    return text


def safe_names(names: list[str]) -> list[str]:
    """Names that are distinct, and that no reader can take for anything but a name."""
    safe: list[str] = []
    for seat, name in enumerate(names):
        name = harmless(name) or f"p{seat + 1}"
        while name in safe:
            name += f"_{seat + 1}"
        safe.append(name)
    return safe


def brackets(cards: Cards) -> str:
    return f"[{' '.join(['XX' if card is None else CARD_TEXTS[card] for card in cards])}]"


def hand_name(cards: list[int]) -> str:
    ranks = [RANK_NAMES[card // 4].title().replace("Two", "Deuce") for card in best_five(cards)]
    tops, nexts = (rank + ("es" if rank == "Six" else "s") for rank in (ranks[0], ranks[3]))
    name = HAND_NAMES[kind_of(evaluate(cards))]
    return name.format(top=ranks[0], low=ranks[4], tops=tops, nexts=nexts)
