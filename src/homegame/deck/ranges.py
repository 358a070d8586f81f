"""Hold'em ranges as players and their tools write them: "QQ+, A2s+, AKo:0.5, [25]KQs[/25], 15%"."""

from __future__ import annotations

from homegame.deck.notation import RANKS, SUITS, cards
from homegame.deck.top_hands import ranked_hands

TYPE_CHECKING = False  # `typing` takes longer to import than all of this package.
if TYPE_CHECKING:
    from re import Match

Combo = tuple[int, int]
Range = dict[Combo, float]
"""Each two-card combination, higher card first, and how often it is played, above 0 and up to 1."""

# Every combination with a weight of its own takes about 20,000.
MAX_LENGTH = 100_000
MAX_DEPTH = 8  # of brackets
MAX_NAMED = 500_000  # combinations, counted as often as terms and brackets name them

_RANK = "(?:10|[2-9tjqka])"
_CARD = f"{_RANK}[cdhs♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?"
_SHAPE = f"(?:{_RANK}[w-z]{_RANK}[w-z]|{_RANK} ?{_RANK}(?: ?[so])?)"
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
_TERM = (
    r"(?ai)(?:"
    rf"(?P<hand>{_CARD} ?{_CARD})"
    rf"|(?:(?P<skip>{_NUMBER}) ?%? ?[-–] ?)?(?:top ?)?(?P<top>{_NUMBER}) ?%"
    rf"|(?P<shape>{_SHAPE})(?: ?(?P<plus>\+)| ?[-–] ?(?P<to>{_SHAPE})|(?P<minus>-))?"
    rf"|(?P<pattern>(?:{_RANK}[cdhsw-z]|\*[cdhs]?){{2}}|{_RANK}\*[cdhs]?)"
    rf"|(?P<high>{_RANK})x(?P<suits>[so]?)(?P<higher>\+?)"
    r"|(?P<anything>random|any(?: ?(?:two|2)(?: cards)?)?|\*|\?\?|xx)"
    r")(?![^ ,;:@!)}\[\]])"
)
_SUITS_ONLY = r"(?ai)(?:[w-z]{2}|[cdhs]{2}|\$[so])\b"
_WEIGHT = rf"(?ai) ?(?P<sign>[:@]) ?(?P<weight>{_NUMBER}(?:e-[0-9]+)?)(?P<percent> ?%)?(?![\w+%-])"
_BLOCK = rf"(?a)\[ ?(?P<end>/?) ?(?P<weight>{_NUMBER})?%? ?\] ?"
_SUITED = [(suit, suit) for suit in range(4)]
_OFFSUIT = [(one, other) for one in range(4) for other in range(4) if one != other]
_SUIT_PAIRS = {"S": _SUITED, "O": _OFFSUIT, "": _SUITED + _OFFSUIT}
_OF_SHAPE: dict[tuple[int, int, str], list[Combo]] = {}  # as they are asked for
_OF_NAME: dict[str, list[Combo]] = {}  # likewise, for starting hands
_OF_TERM: dict[str, Range] = {}  # likewise, for terms such as "A2s+"; never changed once made
_MOST_TERMS_KEPT = 2000
_LONGEST_PLAIN = 700  # characters, which cannot name too many combinations
_CLOSERS = {"(": ")", "{": "}"}


def parse_range(text: str, pack: int = 52) -> Range:
    """Read a range. A later term overrides an earlier one, so "22+, 55:0" leaves out the fives.

    "15%" is the best of the hands in a pack of this size.
    """
    if len(text) > MAX_LENGTH:
        raise ValueError(f"a range has at most {MAX_LENGTH:,} characters, not {len(text):,}")
    if found := _from_plain_terms(text):
        return found
    found = _Reader(" ".join(text.split()), pack).whole()
    if 0 in found.values():
        found = {combo: weight for combo, weight in found.items() if weight}
    if not found:
        raise ValueError(f"the range {text!r:.40} holds no hands")
    return found


def _from_plain_terms(text: str) -> Range:
    """Most ranges only list terms such as "A2s+", of which there are few. Empty for any other."""
    found: Range = {}
    for term in text.split(",") if len(text) <= _LONGEST_PLAIN else ():
        hands = _OF_TERM.get(term.strip())
        if hands is None:
            return {}
        found.update(hands)
    return found


def starting_hand(combo: Combo) -> str:
    """Such as "AKs", "AKo" or "AA"."""
    high, low = combo
    suits = "" if high // 4 == low // 4 else "s" if high % 4 == low % 4 else "o"
    return RANKS[high // 4] + RANKS[low // 4] + suits


class _Reader:
    def __init__(self, text: str, pack: int) -> None:
        import re  # It takes longer to import than all of this package.

        self.text, self.pack = text, pack
        self.at = self.named = 0
        self.term, self.weight = re.compile(_TERM).match, re.compile(_WEIGHT).match
        self.re = re
        # ProPokerTools weighs from 1 to 100 after an "@", and others from 0 to 1.
        marks = (
            re.findall(rf"(?a)@ ?({_NUMBER})(?![0-9.]*(?: ?%|[eE]))", text) if "@" in text else ()
        )
        self.is_out_of_100 = max(map(float, marks), default=0) > 1

    def whole(self) -> Range:
        # Push-or-fold charts put the size of a range before it: "7.2%, 88+ ATs+ AQo+".
        caption = "%" in self.text[:8] and self.re.match(
            r"(?a)(\d+\.\d+) ?%[ ,;:]+(?=\w)", self.text
        )
        if caption:
            self.at = caption.end()
            found = self.terms("", 0)
            if abs(sum(found.values()) / 13.26 - float(caption[1])) < 0.11:
                return found
            self.at = 0
        return self.terms("", 0)

    def terms(self, closer: str, depth: int) -> Range:
        """The terms up to a closing bracket, or else to the end."""
        if depth > MAX_DEPTH:
            raise ValueError(f"a range has at most {MAX_DEPTH} brackets inside one another")
        text, end = self.text, len(self.text)
        found: Range = {}
        bid: Range = {}
        while True:
            while self.at < end and text[self.at] in " ,;":
                self.at += 1
            if self.at == end and closer:
                raise ValueError(f"a bracket is never closed: {closer!r} is missing")
            if self.at == end or (closer and text.startswith(closer, self.at)):
                return found
            start = self.at
            hands = self.narrowed(depth)
            weight = self.at < end and text[self.at] != "," and self.weight(text, self.at)
            if weight:
                self.at = weight.end()
                is_bid = self.is_out_of_100 and weight["sign"] == "@"
                scale = 100 if is_bid or weight["percent"] else 1
                hands = self.weighed(hands, float(weight["weight"]) / scale, start)
                if is_bid and float(weight["weight"]):
                    # There, a hand that is weighed twice keeps the larger weight.
                    hands = {combo: max(part, bid.get(combo, 0)) for combo, part in hands.items()}
                    bid.update(hands)
            found.update(hands)

    def narrowed(self, depth: int) -> Range:
        """A term, without the hands after each "!", and with only those after each ":"."""
        text, hands = self.text, self.one(depth)
        while True:
            at = self.at + text.startswith(" ", self.at)
            sign = text[at : at + 1]
            if sign not in ("!", ":") or (sign == ":" and self.weight(text, at)):
                return hands
            self.at = at + 1 + text.startswith(" ", at + 1)
            suits = self.re.compile(_SUITS_ONLY).match(text, self.at)
            if suits:
                self.at, letters = suits.end(), suits[0].lower()
                letters = {"$s": "xx", "$o": "xy"}.get(letters, letters)
                others = self.counted(_like(f"*{letters[0]}*{letters[1]}"))
            else:
                others = self.one(depth)
            keeps = sign == ":"
            self.count(len(hands))
            hands = {key: part for key, part in hands.items() if bool(others.get(key)) == keeps}

    def one(self, depth: int) -> Range:
        text, start = self.text, self.at
        term = self.term(text, start)
        if term:
            self.at = term.end()
            hands = _OF_TERM.get(term[0])
            if hands is None:
                hands = dict.fromkeys(self.combos_of(term), 1.0)
                if (term["shape"] or term["anything"]) and len(_OF_TERM) < _MOST_TERMS_KEPT:
                    _OF_TERM[term[0]] = hands
            self.count(len(hands))
            return hands
        closer = _CLOSERS.get(text[start : start + 1])
        if closer:
            self.at += 1
            hands = self.terms(closer, depth + 1)
            self.at += 1
            self.count(len(hands))
            return hands
        block = self.re.compile(_BLOCK).match
        opening = block(text, start)
        if opening and opening["weight"] and not opening["end"]:
            self.at = opening.end()
            hands = self.terms("[/", depth + 1)
            closing = block(text, self.at)
            if not closing or float(closing["weight"] or opening["weight"]) != float(
                opening["weight"]
            ):
                raise ValueError(
                    f"{opening[0].strip()!r:.20} is closed by [/{opening['weight']:.20}]"
                )
            self.at = closing.end()
            return self.weighed(hands, float(opening["weight"]) / 100, start)
        word = (
            self.re.split("[ ,;]", text[start : start + 30])[0] or text[max(start - 20, 0) : start]
        )
        raise ValueError(
            f"{word!r} is not a hand or a range: "
            "write terms such as AhKh, QQ+, A2s+, KTo-K7o, AKs:0.5, 15% or random"
        )

    def combos_of(self, term: Match[str]) -> list[Combo]:
        written = term[0]
        if term["hand"]:
            low, high = sorted(cards(written))
            return [(high, low)]
        if term["shape"]:
            return _combos(written, term["shape"], term["to"], term["plus"] or term["minus"])
        if term["pattern"]:
            return _like(written.lower().replace("10", "t"))
        if term["high"]:
            first = RANKS.index(term["high"].upper().replace("10", "T")) or 1
            tops = RANKS[first:] if term["higher"] else RANKS[first]
            shapes = [f"{top}2{term['suits']}" for top in tops]
            return [combo for shape in shapes for combo in _combos(written, shape, None, "+")]
        if term["top"]:
            start, end = term.span()
            beside = self.text[max(start - 2, 0) : start], self.text[end : end + 2][::-1]
            if [two for two in beside if two[1:] == " " and (two[0].isalnum() or two[0] == "+")]:
                raise ValueError(
                    f"{written!r:.40} could be a weight or the best hands: "
                    "write AKs:50% for a weight, or set it apart with a comma"
                )
            return _top(written, float(term["skip"] or 0), float(term["top"]), self.pack)
        return [(high, low) for high in range(52) for low in range(high)]

    def weighed(self, hands: Range, weight: float, start: int) -> Range:
        if weight > 1:
            written = self.text[start : self.at].strip()
            raise ValueError(f"{written!r:.40}: a weight is from 0 to 1, or from 0% to 100%")
        self.count(len(hands))
        return {combo: part * weight for combo, part in hands.items()}

    def counted(self, combos: list[Combo]) -> Range:
        self.count(len(combos))
        return dict.fromkeys(combos, 1.0)

    def count(self, combos: int) -> None:
        self.named += combos
        if self.named > MAX_NAMED:
            raise ValueError(f"a range names at most {MAX_NAMED:,} combinations, with its repeats")


def _top(written: str, skip: float, top: float, pack: int) -> list[Combo]:
    """Whole starting hands, from where one percentage is reached until the other is."""
    if not skip <= top <= 100:
        raise ValueError(
            f"{written!r:.40}: the best hands are from 0% to 100%, as in 15% or 5%-15%"
        )
    found: list[Combo] = []
    passed, percent = 0, pack * (pack - 1) / 200
    for name in ranked_hands(pack):
        combos = _OF_NAME.get(name) or _OF_NAME.setdefault(name, _combos(name, name, None, None))
        if skip <= round(passed / percent, 1) < top:
            found += combos
        passed += len(combos)
    return found


def _like(pattern: str) -> list[Combo]:
    """Two cards, each a rank or "*", and perhaps a suit. Other letters stand for other suits."""
    cut = 2 if pattern[1] in "cdhswxyz" else 1
    (rank, suit), (other_rank, other_suit) = [
        (part[0], part[1:]) for part in (pattern[:cut], pattern[cut:])
    ]
    suits = _SUIT_PAIRS["" if not (suit and other_suit) else "S" if suit == other_suit else "O"]
    found = []
    for first in range(13) if rank == "*" else [RANKS.index(rank.upper())]:
        for second in range(13) if other_rank == "*" else [RANKS.index(other_rank.upper())]:
            for one, other in suits:
                high, low = sorted((4 * first + one, 4 * second + other), reverse=True)
                if high != low and _fits(suit, one) and _fits(other_suit, other):
                    found.append((high, low))
    return found


def _fits(letter: str, suit: int) -> bool:
    return letter in "wxyz" or letter == SUITS[suit]


def _combos(written: str, shape: str, to: str | None, onward: str | None) -> list[Combo]:
    high, low, suits = _shape(shape)
    if high == low and suits:
        raise ValueError(f"{written!r:.40}: a pair is neither suited nor offsuit")
    end_high, end_low, end_suits = _shape(to) if to else (high, low, suits)
    if onward == "+":  # A pair rises to aces. Otherwise the kicker rises, as far as it can.
        end_high, end_low = (12, 12) if high == low else (high, high - 1)
    elif onward:
        end_high, end_low = (0, 0) if high == low else (high, 0)

    lows = range(min(low, end_low), max(low, end_low) + 1)
    if end_suits == suits and end_high - end_low == high - low:
        ranks = [(rank + high - low, rank) for rank in lows]
    elif end_suits == suits and end_high == high and high not in lows:
        ranks = [(high, rank) for rank in lows]
    else:
        raise ValueError(
            f"{written!r:.40}: the two ends must be alike, as in 55-99, KTo-K7o or T9s-65s"
        )
    combos: list[Combo] = []
    for top, kicker in ranks:
        combos += _OF_SHAPE.get((top, kicker, suits)) or _list_shape(top, kicker, suits)
    return combos


def _list_shape(top: int, kicker: int, suits: str) -> list[Combo]:
    pairs = [(one, other) for one, other in _SUIT_PAIRS[suits] if top > kicker or one > other]
    _OF_SHAPE[top, kicker, suits] = [(4 * top + one, 4 * kicker + other) for one, other in pairs]
    return _OF_SHAPE[top, kicker, suits]


def _shape(text: str) -> tuple[int, int, str]:
    """The higher rank, the lower rank, and "S" for suited, "O" for offsuit or "" for both."""
    letters = text.upper().replace("10", "T").replace(" ", "")
    if len(letters) == 4:  # as in AxKx, which is suited, and AxKy
        is_pair, is_suited = letters[0] == letters[2], letters[1] == letters[3]
        letters = letters[::2] + ("S" if is_suited else "" if is_pair else "O")
    first, second = RANKS.index(letters[0]), RANKS.index(letters[1])
    return max(first, second), min(first, second), letters[2:]
