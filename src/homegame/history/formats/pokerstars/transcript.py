# cython: boundscheck=True, wraparound=True
"""Gathers all that the text of one PokerStars hand says: its actions, and the result it claims."""

import re
from typing import Any

from homegame.history.actions import (
    BOARD,
    DISCARD,
    FOLD,
    HOLE,
    MUCK,
    NOTHING,
    SHOW,
    Action,
)
from homegame.history.amounts import TooFine
from homegame.history.formats.pokerstars.header import (
    SUMMARY,
    TABLE,
    Stakes,
    read_amount,
)
from homegame.history.formats.pokerstars.house_rules import AMOUNTS
from homegame.history.formats.pokerstars.later_cards import LaterCards
from homegame.history.formats.pokerstars.lines import (
    BRACKETS,
    HIDDEN,
    POST,
    last_cards,
    new_on_board,
    read_action,
    read_cards,
)
from homegame.history.formats.pokerstars.table import (
    bring_in_of,
    dealt_in,
    forced_bets,
    read_seat,
    seat_order,
)
from homegame.history.games import Recipe, make_game
from homegame.history.memo import memo
from homegame.history.record import Cards, Record, SideBet
from homegame.history.verdict import Fault
from homegame.rules import MAX_CHIPS

MAX_LISTED = 20
BOARD_STREET = re.compile(r"\*\*\* (?:FIRST |SECOND )?(?:FLOP|TURN|RIVER) \*\*\*")
BOARD_LINE = re.compile(r"\*\*\* (SECOND )?[^*]+ \*\*\* *\[")
RETURNED = re.compile(r"Uncalled bet \((.*?)\) returned to (.+)")
COLLECTED = re.compile(r"(.+) collected (\S+|Rs\. \S+) from (?:the )?(?:main |side )?pot[- \d]*")
CASHED_OUT = re.compile(r"(.+) cashed out the hand for (\S+)(?: \|.*)?")
CARRIED = re.compile(r"(?:Carried from the last hand|STP added): (\S+)")
SIDE_BET = re.compile(r"Side bet: seat (\d\d?) pays seat (\d\d?) (\S+) for (.*)")
TOTAL = re.compile(r"Total pot (Rs\. \S+|\S++)(?:.*\| Rake (Rs\. \S+|\S+))?")
WON = re.compile(r"(?:won|collected) \(([^()]+)\)")
STRANGER = re.compile(
    r".*: (folds|checks|calls|bets|raises|posts|discards|stands pat|shows|brings)\b"
)


class Transcript:
    """Everything that the text of one hand says."""

    def __init__(
        self,
        text: str,
        lines: list[str],
        stakes: Stakes,
        recipe: Recipe,
        rules: dict[str, Any],
        decimals: int,
    ) -> None:
        self.lines, self.decimals, self.recipe = lines, decimals, recipe
        self.amounts = memo(read_amount, decimals)
        self.posted: list[tuple[str, int, int]] = []
        self.dealt: dict[int, tuple[Cards, int]] = {}
        self.actions: list[Action] = []
        self.places: list[int] = []  # the line of each action
        has_more = recipe.deals_later or recipe.discards
        self.later = LaterCards(recipe, self.actions, self.places) if has_more else None
        # The site writes some shows early, and both hands again for a second board.
        self.showdown: list[tuple[Action, int]] = []
        self.folded: list[int] = []
        self.boards: list[Cards] = [(), ()]
        self.seen: list[tuple[int, Cards, int]] = []
        self.returned: dict[int, int] = {}
        self.collected: dict[int, int] = {}
        self.summary_wins: dict[int, int] = {}
        self.cash_outs: dict[int, int] = {}
        self.side_bets: list[SideBet] = []
        self.total: int | None = None
        self.carried = self.rake = self.total_line = self.at = 0

        summed_up = SUMMARY in text
        self.torn_line = -1 if summed_up or not lines[-1] else len(lines) - 1
        if "Hand cancelled" in lines:
            raise Fault("unfinished", "the site cancelled the hand", lines.index("Hand cancelled"))
        try:
            table = self.read_seats(text, bool(stakes.tournament), summed_up)
            self.read_play()
            self.read_summary()
        except TooFine:
            raise
        except ValueError as error:
            if self.at != self.torn_line:
                raise Fault("unreadable", f"{lines[self.at]!r:.80}: {error}", self.at) from None
            if not self.posted:
                raise Fault("unfinished", "the hand is cut off", self.at) from None
        self.record = self.make_record(stakes, rules)
        if table:
            self.record.table, self.record.seat_count = table[1], int(table[2] or 0)
            self.record.button = int(table[3] or 0)
        self.order_actions()

    def read_seats(self, text: str, tournament: bool, summed_up: bool) -> re.Match[str] | None:
        lines, table, listed = self.lines, None, []
        seat_in = memo(read_seat, self.decimals)
        for self.at in range(1, len(lines)):
            line = lines[self.at]
            if line.startswith("Seat ") and (seat := seat_in[line]):
                listed.append(seat)
            elif line.startswith("Table ") and not listed:
                table = TABLE.match(line)
            elif line.startswith("Seat ") and ": posts " not in line:
                raise ValueError("a seat is written as 'Seat 1: Name (100 in chips)'")
            elif line and (listed or line.startswith("***")):
                break
        if len(listed) > MAX_LISTED:
            raise Fault("unreadable", f"a table has at most {MAX_LISTED} seats")
        seats = dealt_in(listed, text, tournament, summed_up)
        if len(seats) < 2 or len(seats) > 10:
            if not summed_up and (listed or "*** " not in text):
                raise Fault("unfinished", "the hand is cut off", self.at)
            raise Fault("unreadable", f"a hand has 2 to 10 players, but {len(seats)} are seated")
        self.seats = seat_order(seats, int(table[3] or 0) if table else 0, text)
        self.by_name: dict[str, int] = {}
        self.by_number: dict[int, int] = {}
        for index, seat in enumerate(self.seats):
            self.by_name[seat.name] = self.by_number[seat.number] = index
        if not len(self.by_name) == len(self.by_number) == len(seats):
            raise Fault("unreadable", "two players have the same name or the same seat")
        self.names = list(self.by_name)
        for index, name in enumerate(self.names):
            # A space at either end of a name is lost where the name starts or ends a line.
            if name != name.strip():
                self.by_name.setdefault(name.lstrip(), index)
                self.by_name.setdefault(name.rstrip(), index)
        return table

    def read_play(self) -> None:
        lines, by_name, action_in = self.lines, self.by_name, memo(read_action, self.decimals)
        actions, places = self.actions, self.places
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
            kind, amount, detail = action_in[line[colon + 2 :]]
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
                self.posted.append((detail, seat, amount))
            elif kind != NOTHING:
                self.showdown.append(((kind, seat, 0, detail), at))

    def read_announcement(self, line: str) -> None:
        if line.startswith("*** "):
            self.read_marker(line)
        elif ' said, "' in line:
            return
        elif line.startswith("Dealt to "):
            self.read_deal(line)
        elif line.startswith("Uncalled bet") and (found := RETURNED.fullmatch(line)):
            self.add(self.returned, found[2], found[1])
        elif " collected " in line and (found := COLLECTED.fullmatch(line)):
            self.add(self.collected, found[1], found[2])
        elif " cashed out " in line and (found := CASHED_OUT.fullmatch(line)):
            self.add(self.cash_outs, found[1], found[2])
        elif ": " in line:
            if found := CARRIED.fullmatch(line):
                self.carried += self.amounts[found[1]]
            elif STRANGER.match(line):
                raise ValueError("no player of that name is in the hand")

    def seat_of(self, name: str) -> int:
        if name not in self.by_name:
            raise ValueError("no player of that name is in the hand")
        return self.by_name[name]

    def add(self, totals: dict[int, int], name: str, amount: str) -> None:
        seat = self.seat_of(name)
        totals[seat] = totals.get(seat, 0) + self.amounts[amount]

    def read_marker(self, line: str) -> None:
        found, recipe = BOARD_LINE.match(line), self.recipe
        # Stud's last card is dealt either to each player or, if it is named here, to the table.
        if self.later and (recipe.board_cards or not found):
            self.later.begin_street(line, self.at)
        if found:
            second = found[1] is not None
            first_run = self.boards[0] if second and recipe.boards == 1 else ()
            if second and recipe.boards == 1 and len(first_run) < recipe.board_cards:
                raise ValueError("the second board starts before the first is complete")
            new, self.boards[second] = new_on_board(line, self.boards[second], first_run)
            self.actions.append((BOARD, 0, 0, new))
            self.places.append(self.at)
        elif recipe.board_cards and BOARD_STREET.match(line):
            raise ValueError("the board's cards are missing")

    def read_deal(self, line: str) -> None:
        name = line[len("Dealt to ") :]
        if name in self.by_name:
            return
        name = name.rpartition(" [")[0]
        if name not in self.by_name:
            name = name.rpartition(" [")[0]
        seat = self.seat_of(name)
        if self.later and self.later.takes(seat, line, self.at):
            return
        cards = last_cards(line)
        if self.dealt.setdefault(seat, (cards, self.at))[0] != cards:
            raise ValueError("that player has already been dealt other cards")

    def read_summary(self) -> None:
        lines = self.lines
        for at in range(self.at + 1, len(lines)):
            self.at, line = at, lines[at]
            if line.startswith("Seat "):
                if "[" in line or "won (" in line or "collected (" in line:
                    self.read_outcome(line)
            elif line.startswith("Total pot") and (found := TOTAL.match(line)):
                if self.total is not None:
                    raise ValueError("the total is given twice")
                self.total, self.total_line = self.amounts[found[1]], at
                self.rake = self.amounts[found[2] or "0"]
            elif line.startswith(("Board [", "FIRST Board [", "SECOND Board [")):
                if line.endswith("]") and last_cards(line) != self.boards[line[1] == "E"]:
                    raise Fault("mismatch", "the summary has another board than was dealt", at)
            elif found := SIDE_BET.fullmatch(line):
                payer, payee = (self.by_number.get(int(found[nth])) for nth in (1, 2))
                if payer is None or payee is None:
                    raise ValueError("nobody is in that seat")
                amount = self.amounts[found[3]]
                self.side_bets.append(SideBet(found[4], payer, payee, amount))

    def read_outcome(self, line: str) -> None:
        number, _, rest = line[len("Seat ") :].partition(": ")
        seat = self.by_number.get(int(number)) if number.isdecimal() else None
        if seat is None:
            return
        if rest.startswith(self.names[seat]):
            rest = rest[len(self.names[seat]) :]
        elif any(rest.startswith(f"{other} ") for other in self.names):
            raise Fault("mismatch", f"that seat is {self.names[seat]}'s", self.at)
        if wins := WON.findall(rest):
            self.summary_wins[seat] = sum([self.amounts[win] for win in wins])
        if cards := BRACKETS.search(rest):
            self.seen.append((seat, read_cards(cards[1]), self.at))

    def make_record(self, stakes: Stakes, rules: dict[str, Any]) -> Record:
        decimals = self.decimals
        stacks = [seat.stack for seat in self.seats]
        low, high = self.amounts[stakes.low], self.amounts[stakes.high]
        opens, by_the_site = self.recipe.opens, bool(self.recipe.name) and not rules
        posts, settings = forced_bets(
            self.posted, stacks, low, high, stakes.betting, opens, by_the_site
        )
        if settings["opens"] == opens:
            del settings["opens"]
        if opens == "cards":
            left = [stack - settings["ante"] for stack in stacks]
            small_bet = (
                self.amounts[rules["min_bet"]] if "min_bet" in rules else settings["min_bet"]
            )
            settings["bring_in"] = bring_in_of(self.actions, left, small_bet)
        for name, value in rules.items():
            settings[name] = self.amounts[value] if name in AMOUNTS else value
        unknown = [int(seat) for seat in settings.pop("unknown_stacks", "").split()]
        if self.boards[1] and self.recipe.boards == 1:
            settings["run_it_twice"] = True
        face_up = self.recipe.streets[0].up
        told = [seat for seat, (cards, _) in self.dealt.items() if len(cards) > face_up]
        record = Record(
            make_game(self.recipe, "PokerStars", **settings),
            stacks,
            posts=posts,
            carried=self.carried,
            side_bets=self.side_bets,
            names=self.names,
            hero=told[0] if len(told) == 1 else None,
            seats=list(self.by_number),
            tournament=stakes.tournament,
            level=stakes.level,
            decimals=decimals,
            currency=stakes.currency,
            rake=self.rake,
            cash_outs=list(self.cash_outs.items()),
            betting_cap=self.amounts[stakes.betting_cap] if stakes.betting_cap else 0,
            unknown_stacks=[seat for number, seat in self.by_number.items() if number in unknown],
        )
        for seat in record.unknown_stacks:
            stacks[seat] = MAX_CHIPS
        return record

    def order_actions(self) -> None:
        """Put the deal before the betting, and the showdown after it."""
        recipe, players = self.recipe, len(self.seats)
        count = recipe.first_deal
        deal: list[Action] = [(HOLE, seat, 0, (None,) * count) for seat in range(players)]
        places = [0] * players
        # A hand that was mucked at the showdown is named only in the summary.
        for seat, cards, at in self.seen:
            if len(cards) == count and not self.later:
                deal[seat], places[seat] = (HOLE, seat, 0, cards), at
        for seat, (cards, at) in self.dealt.items():
            if len(cards) == recipe.streets[0].up:
                cards = (None,) * (count - len(cards)) + tuple(cards)
            deal[seat], places[seat] = (HOLE, seat, 0, cards), at
        if self.later:
            self.later.forget_garbled(deal)
        if recipe.streets[0].board:
            self.expose_first_card(recipe.streets[0].board)
        if self.boards[0] and not recipe.board_cards:
            self.leave_out_shared_card(self.boards[0])
        self.actions, self.places = deal + self.actions, places + self.places

        showdown = [entry for entry in self.showdown if entry[0][3] != HIDDEN]
        # Converters also say "mucked" of a hand that was folded.
        done: set[Action] = {(MUCK, seat, 0, None) for seat in self.folded}
        settled = {action[1] for action, _ in showdown}
        for seat, cards, at in self.seen:
            if seat not in settled and seat not in self.folded:
                mucked = "mucked [" in self.lines[at]
                showdown.append(((MUCK, seat, 0, None) if mucked else (SHOW, seat, 0, cards), at))
        for action, at in showdown + self.showdown:
            if action not in done:
                done.add(action)
                self.actions.append(action)
                self.places.append(at)

    def expose_first_card(self, count: int) -> None:
        """Some Courchevel hands name the card that was up before the betting only with the flop."""
        for index, (kind, _, _, cards) in enumerate(self.actions):
            if kind == BOARD:
                if index and len(cards) > count:
                    self.actions[index] = (BOARD, 0, 0, cards[count:])
                    self.actions.insert(0, (BOARD, 0, 0, cards[:count]))
                    self.places.insert(0, self.places[index])
                return

    def leave_out_shared_card(self, shared: Cards) -> None:
        """A stud hand may be written with the card that everyone shares."""

        def own(cards: Cards) -> Cards:
            return cards and tuple([card for card in cards if card not in shared])

        self.seen = [(seat, own(cards), at) for seat, cards, at in self.seen]
        self.showdown = [((*shown[:3], own(shown[3])), at) for shown, at in self.showdown]
