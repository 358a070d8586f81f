"""How PokerStars text spells names, cards and hands."""

import re
import unicodedata
from functools import lru_cache

from homegame.deck.notation import RANK_NAMES, RANKS
from homegame.deck.rankings.scoring import Made
from homegame.history.formats import others
from homegame.history.formats.phh import sections
from homegame.rules import Variant

MAX_NAME = 100
BREAKING = ("Cc", "Cs", "Zl", "Zp")  # controls, surrogates and line separators
# Every line of the format has spaces, so a name that could pass for part of one loses its own,
# and its punctuation.
RISKY_NAME = re.compile(
    r": (fold|check|call|bet|raise|post|show|muck|discard|stand|sit|is |does|bring|complete)"
    r"|:$|\*\*\*|^(Seat \d|Dealt to|Uncalled bet|Table '|Total pot|Side bet|Carried (from|to)"
    r"|STP added|Homegame (house|game))|: straddle|(Hand|Game) #\w|PokerStars.*:\d|:\d.*PokerStars"
    r"|Hand cancelled"
    r"| (said,|the tournament|in chips|collected|cashed out|folded (before|on)|won \()"
    r"|\((button|small blind|big blind)\)|(^| )\[[2-9TJQKAX][cdhsX]",
    re.IGNORECASE,
)
OTHER_FORMAT = re.compile("|".join([others.SIGN, sections.SIGN, others.LOG_SIGN]))
LOOK_ALIKES = str.maketrans(' :#*()[]=",;<', "·꞉＃∗（）［］＝″，；＜")  # noqa: RUF001
MARKS = frozenset(map(chr, LOOK_ALIKES.values())) | {"…", "†"}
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
RANK_WORDS = [name.title().replace("Two", "Deuce") for name in RANK_NAMES]
HALVES = {"high": "HI: ", "low": "LO: "}
LABELS = {"ace-to-five": "Lo: ", "deuce-to-seven": "Lo: ", "badugi": "Badugi: "}
BADUGI_HANDS = ("Badugi", "3-card", "2-card", "1-card")


def one_line(text: str) -> str:
    text = "".join([" " if unicodedata.category(char) in BREAKING else char for char in text])
    return " ".join(text.replace("\ufeff", "").split())


@lru_cache(maxsize=256)
def harmless_line(text: str) -> str:
    return harmless(one_line(text))


@lru_cache(maxsize=4096)
def harmless(text: str) -> str:
    """Whatever has to change becomes a look-alike, which no other name is likely to have."""
    if text.isalnum() and len(text) <= MAX_NAME:
        return text
    if len(text) > MAX_NAME:
        text = text[:MAX_NAME] + "…"
    if one_line(text) != text:
        text = "".join([one_line(char) or "·" for char in text])
    if RISKY_NAME.search(text) or OTHER_FORMAT.match(text + " "):
        text = text.translate(LOOK_ALIKES)
    return text


def safe_names(names: list[str], owners: dict[str, str]) -> list[str]:
    """Names that are distinct, and that no reader can take for anything but a name.

    `owners` remembers whose each name with a look-alike is, so that a file gives it to no other.
    """
    safe = list(map(harmless, names))
    if "".join(safe).isascii() and len(set(safe)) == len(safe):
        return safe
    safe = []
    for name in names:
        written = harmless(name)
        while written in safe or (
            not MARKS.isdisjoint(written) and owners.setdefault(written, name) != name
        ):
            written += "†"
        safe.append(written)
    return safe


def describe(game: Variant, cards: list[int], board: list[int]) -> str:
    """What shown cards make, or "" if they are not a whole hand."""
    try:
        hands = game.rank(cards, board)
    except ValueError:
        return ""
    if not hands[0].strength:
        return ""
    words = []
    for made, ranking in zip(hands, game.rankings, strict=False):
        label = HALVES.get(made.half) or LABELS.get(ranking, "")
        if ranking == "badugi" and len(made.cards) < 4:
            label = f"{len(made.cards)}-card: "
        words.append(label + hand_name(made))
    return "; ".join(words)


def hand_name(made: Made) -> str:
    if made.kind not in HAND_NAMES:
        return ",".join([RANKS[card // 4] for card in made.cards])
    ranks = [RANK_WORDS[card // 4] for card in made.cards]
    tops, nexts = (rank + ("es" if rank == "Six" else "s") for rank in (ranks[0], ranks[3]))
    return HAND_NAMES[made.kind].format(top=ranks[0], low=ranks[4], tops=tops, nexts=nexts)


def with_article(description: str) -> str:
    """The summary says "with a Badugi: 8,6,3,2"."""
    return "a " + description if description.startswith(BADUGI_HANDS) else description
