# cython: boundscheck=True, wraparound=True
"""Gathers all that the text of one hand says: its actions, and the result that it claims."""

import re

import cython

from homegame.history.actions import DISCARD, FOLD, NOTHING, SHOW, Action
from homegame.history.amounts import TooFine
from homegame.history.formats.pokerstars import lines as player_lines
from homegame.history.formats.pokerstars.header import SUMMARY, read_table
from homegame.history.formats.pokerstars.later_cards import LaterCards
from homegame.history.formats.pokerstars.lines import PAYOUT, POST
from homegame.history.games import Recipe
from homegame.history.memo import memo
from homegame.history.record import Cards, SideBet
from homegame.history.verdict import Fault

if not cython.compiled:
    from homegame.history.formats.pokerstars.boards import Boards, run_of
    from homegame.history.formats.pokerstars.seats import Seat, dealt_in, read_seat, seat_order
    from homegame.history.formats.pokerstars.spelling import (
        count_starting,
        last_cards,
        read_amount,
        read_cards,
        read_number,
    )

MAX_LISTED = 20
BOARD_STREET = re.compile(r"\*\*\* (?:FIRST |SECOND |THIRD )?(?:FLOP|TURN|RIVER) \*\*\*")
WHICH_POT = re.compile(r" from (?:the )?(?:main |side )?pot[- \d]*(?:with .*)?")
CASHED_OUT = re.compile(r"(.+) cashed out the hand for (\S+)(?: \|.*)?")
CARRIED = re.compile(
    r"(?:Carried from the last hand:|STP added:|Cash Drop to Pot ?:(?: total)?) (\S+)"
)
PARTY = r"(?:seat (\d\d?)|an absent player)"
SIDE_BET = re.compile(rf"Side bet: {PARTY} pays {PARTY} (\S+) for (.*)")
FEE = re.compile(r"\| (?:Rake|Jackpot(?: Rake)?|Bingo|Fortune|Tax):? ([^\s|]+)")
STRANGER = re.compile(
    r".*: (folds|checks|calls|bets|raises|posts|straddle(?!=)|discards|stands pat|shows|brings)\b"
)


def read_fees(text: str, decimals: int) -> int:
    return sum([read_amount(fee, decimals) for fee in FEE.findall(text)])


class Transcript:
    """Everything that the text of one hand says."""

    def __init__(
        self, text: str, lines: list[str], recipe: Recipe, tournament: bool, decimals: int
    ) -> None:
        self.lines, self.decimals, self.recipe = lines, decimals, recipe
        self.posted: list[tuple[str, int, int]] = []
        self.dealt: dict[int, tuple[Cards, int]] = {}
        self.actions: list[Action] = []
        self.places: list[int] = []  # the line of each action
        has_more = recipe.deals_later or recipe.discards
        self.later = LaterCards(recipe, self.actions, self.places) if has_more else None
        self.boards = Boards(recipe, self.actions, self.places)
        self.board_settings: dict[str, int] = {}
        # The site writes some shows early, and both hands again for a second board.
        self.showdown: list[tuple[Action, int]] = []
        self.folded: list[int] = []
        self.seen: list[tuple[int, Cards, int]] = []
        self.returned: dict[int, int] = {}
        self.collected: dict[int, int] = {}
        self.summary_wins: dict[int, int] = {}
        self.cash_outs: dict[int, int] = {}  # in place of what a seat wins
        self.payouts: dict[int, int] = {}  # on top of it
        self.side_bets: list[SideBet] = []
        self.total: int | None = None
        self.carried = self.rake = self.total_line = self.at = 0

        summed_up = count_starting(lines, SUMMARY) > 0
        self.torn_line = -1 if summed_up or not lines[-1] else len(lines) - 1
        if count_starting(lines, "Hand cancelled") and "Hand cancelled" in lines:
            raise Fault("unfinished", "the site cancelled the hand", lines.index("Hand cancelled"))
        try:
            self.read_seats(text, tournament, summed_up)
            self.read_play()
            self.read_summary()
        except TooFine:
            raise
        except ValueError as error:
            if self.at != self.torn_line:
                raise self.unreadable(error) from None
            if not self.posted:
                raise Fault("unfinished", "the hand is cut off", self.at) from None
        if self.boards.later:
            try:
                self.at = self.boards.later[0][2]
                self.board_settings = self.boards.finish()
            except ValueError as error:
                cut_off = Fault("unfinished", "the hand is cut off", self.at)
                raise (self.unreadable(error) if summed_up else cut_off) from None

    def unreadable(self, error: ValueError) -> Fault:
        return Fault("unreadable", f"{self.lines[self.at]!r:.80}: {error}", self.at)

    def read_seats(self, text: str, tournament: bool, summed_up: bool) -> None:
        lines = self.lines
        listed: list[Seat] = []
        self.table, self.seat_count, self.button, self.converted_from = "", 0, 0, ""
        for self.at in range(1, len(lines)):
            line = lines[self.at]
            if line.startswith("Seat ") and (seat := read_seat(line, self.decimals)) is not None:
                listed.append(seat)
            elif line.startswith("Table ") and not listed:
                self.table, self.seat_count, self.button, self.converted_from = read_table(line)
            elif line.startswith("Seat ") and ": posts " not in line:
                raise ValueError("a seat is written as 'Seat 1: Name (100 in chips)'")
            elif line and (listed or line.startswith("***")):
                break
        if len(listed) > MAX_LISTED:
            raise Fault("unreadable", f"a table has at most {MAX_LISTED} seats")
        seats = dealt_in(listed, lines, text, tournament)
        if len(seats) < 2 or len(seats) > 10:
            if not summed_up and (listed or "*** " not in text):
                raise Fault("unfinished", "the hand is cut off", self.at)
            raise Fault("unreadable", f"a hand has 2 to 10 players, but {len(seats)} are seated")
        self.seats, self.button = seat_order(seats, self.button, text, bool(self.converted_from))
        self.by_name: dict[str, int] = {}
        self.by_number: dict[int, int] = {}
        for index, seat in enumerate(self.seats):
            self.by_name[seat.name] = self.by_number[seat.number] = index
        if not len(self.by_name) == len(self.by_number) == len(seats):
            raise Fault("unreadable", "two players have the same name or the same seat")
        self.names = list(self.by_name)
        for index, name in enumerate(self.names):
            # A space at either end of a name is lost where the name starts or ends a line.
            if name[0].isspace() or name[-1].isspace():
                self.by_name.setdefault(name.lstrip(), index)
                self.by_name.setdefault(name.rstrip(), index)

    def read_play(self) -> None:
        lines, by_name = self.lines, self.by_name
        actions, places = self.actions, self.places
        action_in = memo(player_lines.read_action, self.decimals)
        for at in range(self.at, len(lines)):
            self.at, line = at, lines[at]
            colon = line.rfind(": ")
            seat = by_name.get(line[:colon]) if colon > 0 else None
            if seat is None and colon > 0 and (colon := line.rfind(": shows [")) > 0:
                # A low's description has a colon of its own.
                seat = by_name.get(line[:colon])
            if seat is None:
                if line == SUMMARY:
                    return
                if line:
                    self.read_announcement(line)
                continue
            try:
                # A subclass of dict is slow to index, so that is left for what it has not seen.
                words = "folds" if line.endswith(": folds") else line[colon + 2 :]
                kind, amount, detail = dict.get(action_in, words) or action_in[words]
            except ValueError:
                # "Ann: 2 collected 5 from pot" is not Ann's line, if there is an "Ann: 2".
                if not self.read_collected(line):
                    raise
                continue
            if kind <= DISCARD:
                actions.append((kind, seat, amount, detail))
                places.append(at)
                if kind == FOLD:
                    self.folded.append(seat)
                    if detail:
                        self.showdown.append(((SHOW, seat, 0, detail), at))
                elif kind == DISCARD and detail and self.later:
                    self.later.await_draw(seat, len(detail), at)
            elif kind == POST:
                if actions:
                    raise ValueError("a forced bet comes after the betting has begun")
                if amount or at != self.torn_line:
                    self.posted.append((detail, seat, amount))
            elif kind == PAYOUT:
                self.payouts[seat] = self.payouts.get(seat, 0) + amount
            elif kind != NOTHING:
                self.showdown.append(((kind, seat, 0, detail), at))

    def read_announcement(self, line: str) -> None:
        if line.startswith("*** "):
            self.read_marker(line)
        elif ' said, "' in line:
            return
        elif line.startswith("Dealt to "):
            self.read_deal(line)
        elif line.startswith("Uncalled bet (") and (end := line.find(") returned to ")) > 0:
            name = line[end + len(") returned to ") :]
            self.add(self.returned, name, line[len("Uncalled bet (") : end])
        elif self.read_collected(line):
            return
        elif " cashed out " in line and (found := CASHED_OUT.fullmatch(line)):
            self.add(self.cash_outs, found[1], found[2])
        elif ": " in line:
            if found := CARRIED.fullmatch(line):
                self.carried += read_amount(found[1], self.decimals)
            elif STRANGER.match(line):
                raise ValueError("no player of that name is in the hand")

    def read_collected(self, line: str) -> bool:
        verb = line.rfind(" collected ")
        pot = line.find(" from ", verb) if verb > 0 else -1
        if pot < 0 or not (line.endswith(" from pot", pot) or WHICH_POT.fullmatch(line, pot)):
            return False
        self.add(self.collected, line[:verb], line[verb + len(" collected ") : pot])
        return True

    def seat_of(self, name: str) -> int:
        if name not in self.by_name:
            raise ValueError("no player of that name is in the hand")
        return self.by_name[name]

    def add(self, totals: dict[int, int], name: str, amount: str) -> None:
        seat = self.seat_of(name)
        totals[seat] = totals.get(seat, 0) + read_amount(amount, self.decimals)

    def read_marker(self, line: str) -> None:
        end, cards = line.find(" ***", 4), line.find("[")
        has_cards = 0 < end < cards and not line[end + 4 : cards].strip()
        # Stud's last card is dealt either to each player or, if it is named here, to the table.
        if self.later and (not has_cards or (self.recipe.board_cards and not run_of(line, 4))):
            self.later.begin_street(line, self.at)
        if has_cards:
            self.boards.deal(line, cards, self.at)
        elif line.startswith(("*** HOLE", "*** SHOW")):
            return
        elif self.recipe.board_cards and BOARD_STREET.match(line):
            raise ValueError("the board's cards are missing")

    def read_deal(self, line: str) -> None:
        name = line[len("Dealt to ") :]
        if name in self.by_name:
            return
        name = name[: max(name.rfind(" ["), 0)]
        if name not in self.by_name:
            name = name.rpartition(" [")[0]
        seat = self.seat_of(name)
        if self.later and self.later.takes(seat, line, self.at):
            return
        cards = last_cards(line)
        if cards and self.dealt.setdefault(seat, (cards, self.at))[0] != cards:
            raise ValueError("that player has already been dealt other cards")

    def read_summary(self) -> None:
        lines, self.summary_line = self.lines, self.at
        for at in range(self.at + 1, len(lines)):
            self.at, line = at, lines[at]
            if line.startswith("Seat "):
                folded = line.endswith(("Flop", "(didn't bet)"))
                if "[" in line or (not folded and ("won (" in line or "collected (" in line)):
                    self.read_outcome(line)
            elif line.startswith(("Total pot ", "Total pot: ")):
                self.read_total(line.replace("Rs. ", "") if "Rs. " in line else line)
            elif line.startswith(("Board [", "FIRST Board [", "SECOND Board [", "THIRD Board [")):
                if line.endswith("]") and not self.boards.agrees(line, at):
                    raise Fault("mismatch", "the summary has another board than was dealt", at)
            elif line.startswith("Side bet") and (found := SIDE_BET.fullmatch(line)):
                payer, payee = self.party(found[1]), self.party(found[2])
                amount = read_amount(found[3], self.decimals)
                self.side_bets.append(SideBet(found[4], payer, payee, amount))

    def party(self, number: str | None) -> int | None:
        if number is not None and int(number) not in self.by_number:
            raise ValueError("nobody is in that seat")
        return None if number is None else self.by_number[int(number)]

    def read_total(self, line: str) -> None:
        if self.total is not None:
            raise ValueError("the total is given twice")
        start = line.find(" ", len("Total pot")) + 1
        end, fees = line.find(" ", start), line.find("|")
        self.total = read_amount(line[start:end] if end > 0 else line[start:], self.decimals)
        self.total_line = self.at
        self.rake = memo(read_fees, self.decimals)[line[fees:]] if fees > 0 else 0

    def read_outcome(self, line: str) -> None:
        start = line.find(": ")
        seat = self.by_number.get(read_number(line, len("Seat "), start))
        if seat is None:
            return
        name, rest = self.names[seat], line[start + 2 :]
        if rest.startswith(name):
            rest = rest[len(name) :]
        else:
            for other in self.names:
                if rest.startswith(f"{other} "):
                    raise Fault("mismatch", f"that seat is {name}'s", self.at)
        won, end = None, 0
        while (start := rest.find(" (", end)) >= 0 and (end := rest.find(")", start)) > 0:
            if rest.endswith("won", 0, start) or rest.endswith("collected", 0, start):
                won = (won or 0) + read_amount(rest[start + 2 : end], self.decimals)
        if won is not None:
            self.summary_wins[seat] = won
        end = rest.find("]")
        if end > 0 and (start := rest.rfind("[", 0, end)) >= 0:
            self.seen.append((seat, read_cards(rest[start + 1 : end]), self.at))
