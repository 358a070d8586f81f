# cython: boundscheck=True, wraparound=True
"""Gathers all that a log says of one hand: its actions, and the money that it moved."""

from collections.abc import Iterator

import cython

from homegame.history.actions import BOARD, CALL, CHECK, FOLD, MUCK, NOTHING, RAISE, SHOW, Action
from homegame.history.formats.pokernow.entries import END, NUMBER, START, Entries
from homegame.history.formats.pokernow.seating import STREETS, Play
from homegame.history.formats.pokernow.words import (
    ALL_IN,
    COLLECT,
    OLD_WORDS,
    POST,
    Player,
    read_payments,
    read_player,
)
from homegame.history.record import Cards
from homegame.history.verdict import Fault

if not cython.compiled:
    from homegame.history.formats.pokernow.seating import Seat, read_roster
    from homegame.history.formats.pokernow.table import Table
    from homegame.history.formats.pokernow.words import (
        read_amount,
        read_cards,
        read_head,
        read_move,
    )

MOST_ENTRIES = 2000  # in the play of one hand; the longest real ones have about 100
ROSTERS = ("Player stacks:", "Players stacks:")


def transcribe(entries: Entries, table: "Table") -> Iterator["Transcript"]:
    """Each hand of a log, and each piece of one whose start is missing."""
    at = 0
    while at < len(entries.texts):
        transcript = Transcript(entries, table, at)
        at = cython.cast(Transcript, transcript).read()
        if transcript.headed or transcript.fault:
            yield transcript


class Transcript:
    """Lists by seat start left of the button. A place is an index among the log's entries."""

    def __init__(self, entries: Entries, table: "Table", start: int) -> None:
        self.entries, self.table, self.start, self.at = entries, table, start, start
        self.headed = entries.texts[start].startswith(START)
        self.number = self.title = self.dealer = ""
        self.fault: Fault | None = None  # its line is a place
        self.ended, self.end = False, start
        self.seats: list[Seat] = []
        self.by_label: dict[str, int] = {}
        self.stacks: list[int] = []  # 0 where unknown
        self.dead_button = self.returned = self.takes_a_fee = False
        self.decimals = self.small = self.big = self.level = 0
        self.moves = table.moves[0]

        self.posted: list[tuple[str, int, int]] = []  # the kind, the seat and the chips
        self.actions: list[Action] = []
        self.places: list[int] = []
        self.bets: list[int] = []
        self.gains: list[int] = []  # from the pots, by the log's own amounts
        self.price = self.street = self.limp = 0
        self.after_bets = 0  # the number of actions up to the last bet, call, check or fold
        self.boards, self.run_twice = 1, False
        self.folded = self.winners = 0  # sets of seats
        self.shows: list[tuple[int, Cards, int]] = []  # the seat, the cards and the place
        self.payments: list[tuple[str, Player, Player, int]] = []
        self.yours: Cards = ()
        self.your_seat = -1  # as the order of the entries tells it
        self.roster_at = self.first_listed = 0

    def read(self) -> int:
        """Return the place at which the next hand starts."""
        texts = self.entries.texts
        if not self.headed:
            return self.skip(self.start)
        try:
            self.number, self.title, self.dealer = read_head(texts[self.start])
            for at in range(self.start + 1, len(texts)):
                self.at, text = at, texts[at]
                if not (self.read_player(text) if text[0] == '"' else self.read_notice(text)):
                    return at
        except ValueError as error:
            self.fault = Fault("unreadable", f"{texts[self.at]!r:.80}: {error}", self.at)
            return self.skip(self.at + 1)
        return len(texts)

    def skip(self, first: int) -> int:
        texts = self.entries.texts
        for at in range(first, len(texts)):
            text = texts[at]
            if text.startswith(START):
                return at
            if not self.headed and is_play(text):
                cause = "the log starts after this hand does"
                self.fault = self.fault or Fault("unfinished", cause, at)
                if text.startswith(END) and (found := NUMBER.search(text)):
                    self.number = found[1]
            self.table.note(text)
        return len(texts)

    def read_notice(self, text: str) -> bool:
        """Return False at an entry that belongs to another hand."""
        first = text[0]
        if (first == "-" and text.startswith(START)) or (self.ended and is_play(text)):
            return False
        if first == "-" and text.startswith(END):
            self.ended, self.end = True, self.at
        elif first == "P" and text.startswith(ROSTERS):
            if self.seats:
                return False
            self.decimals = 2 if "." in text[text.rfind("(") :] else 0
            seats, stacks = read_roster(text, self.decimals, self.table.seats)
            self.seat_players(seats, stacks)
        elif first == "Y" and text.startswith("Your hand is "):
            self.read_yours(text)
        elif first == "U" and text.startswith("Uncalled bet of "):
            amount, _, label = text[len("Uncalled bet of ") : -1].partition(' returned to "')
            self.gains[self.seat_of(label)] += read_amount(amount, self.decimals)
            self.returned = True
        elif text.startswith(STREETS):
            self.read_board(text)
        else:
            self.table.note(text)
        return True

    def seat_players(self, seats: list[Seat], stacks: list[int]) -> None:
        if 0 in stacks and any(stacks) and self.roster_at >= 0:
            seats = [seats[index] for index in range(len(seats)) if stacks[index]]
            stacks = [stack for stack in stacks if stack]
        count, labels = len(seats), [cython.cast(Seat, seat).label for seat in seats]
        if not 2 <= count <= 10:
            raise ValueError("a hand has 2 to 10 players")
        if not seats[0].number:
            order = Play(self.entries.texts, self.at).in_turn(labels)
            seats, stacks = [seats[nth] for nth in order], [stacks[nth] for nth in order]
            labels = [labels[nth] for nth in order]
        if self.dealer in labels:
            first = (labels.index(self.dealer) + 1) % count
        else:
            first, self.dead_button = Play(self.entries.texts, self.at).first_seat(labels), True
        self.seats, self.stacks = seats[first:] + seats[:first], stacks[first:] + stacks[:first]
        for index in range(count):
            self.by_label[labels[(first + index) % count]] = index
        if len(self.by_label) < count:
            raise ValueError("a player is listed twice")
        self.bets, self.gains = [0] * count, [0] * count
        self.roster_at, self.first_listed = self.at, count - first
        self.moves, table = self.table.moves[self.decimals], self.table
        self.small, self.big, self.level = table.small, table.big, table.level
        self.takes_a_fee = table.takes_a_fee

    def seat_unlisted(self) -> None:
        """The very first logs give no stacks. Only those that go all in come to be known."""
        play = Play(self.entries.texts, self.at)
        if len(play.named) < 2:
            raise ValueError("the players' stacks are missing")
        self.decimals, self.roster_at = 2 * play.in_cents, -1
        seats = [Seat(0, label) for label in play.named]
        self.seat_players(seats, [play.all_in.get(label, 0) for label in play.named])

    def seat_of(self, label: str) -> int:
        seat = self.by_label.get(label)
        if seat is None and (seat := self.renamed(label)) is None:
            raise ValueError("that player is not in the hand")
        return seat

    def renamed(self, label: str) -> int | None:
        """A player may log in, or take another nickname, in the middle of a hand."""
        key = self.table.last_id(read_player(label).id)
        for index, seat in enumerate(self.seats):
            if self.table.last_id(seat.player.id) == key:
                return index
        return None

    def read_yours(self, text: str) -> None:
        """Each player has such an entry, in the order of the seats, and is sent only his own."""
        self.yours, orders = read_cards(text[len("Your hand is ") :]), self.entries.orders
        count, at = len(self.seats), self.at
        if count and self.seats[0].number and at + 1 < len(orders):
            nth, room = orders[at] - orders[self.roster_at], orders[at + 1] - orders[self.roster_at]
            if 0 < nth <= count and room == count + 1:
                self.your_seat = (self.first_listed + nth - 1) % count

    def read_board(self, text: str) -> None:
        if not text.endswith("]"):
            raise ValueError("the board's cards are missing")
        cards, second = read_cards(text[text.rfind("[") + 1 : -1]), "(second" in text
        if not second:
            self.bets, self.price, self.street = [0] * len(self.bets), 0, self.street + 1
        elif "(second board" in text:
            self.boards = 2
        else:
            self.run_twice = True
        self.actions.append((BOARD, 0, 0, cards))
        self.places.append(self.at)

    def read_player(self, text: str) -> bool:
        cut = text.rfind('" ')
        label = text[1:cut]
        known = self.by_label.get(label)
        if known is None and '" paid ' in text and self.read_side_bet(text):
            return True
        words = text[cut + 2 :]
        if (move := self.moves.get(words)) is None:
            move = read_move(words, self.decimals)
            if len(words) < 30 and not words.startswith("shows"):
                self.moves[words] = move
        kind, amount, detail = move
        if kind in (NOTHING, MUCK):
            if '" paid ' in text:
                self.read_side_bet(text)
            return True
        if kind == SHOW:
            known = self.renamed(label) if known is None else known
            if known is not None:
                self.shows.append((known, detail, self.at))
            return True
        if self.ended:
            return False
        if not self.seats:
            self.seat_unlisted()
            return self.read_player(text)
        seat = self.seat_of(label) if known is None else known
        if kind == POST:
            self.post(seat, amount, detail)
        elif kind == COLLECT:
            self.gains[seat] += amount
            self.winners |= 1 << seat
            if detail:
                self.shows.append((seat, detail, self.at))
        else:
            self.act(kind, seat, amount, detail)
        return True

    def read_late_shows(self, following: "Transcript") -> None:
        """Nobody shows before the betting, so what the next hand has there is this one's."""
        if not (self.ended and following.headed and following.after_bets):
            return
        texts, nth = self.entries.texts, 0
        while following.actions[nth][0] == BOARD:  # in a bomb pot
            nth += 1
        for at in range(following.start, following.places[nth]):
            text: str = texts[at]
            if text[0] == '"' and '" shows a ' in text:
                self.at = at
                self.read_player(text)

    def read_side_bet(self, text: str) -> bool:
        payments = read_payments(text, self.decimals)
        for name, payer, payee, amount in payments:
            self.payments.append((name, read_player(payer), read_player(payee), amount))
        return len(payments) > 0

    def post(self, seat: int, amount: int, kind: str) -> None:
        if self.actions:
            raise ValueError("a forced bet comes after the betting has begun")
        if kind not in ("ante", "dead", "bomb"):
            # As with every live bet, the amount is the round's total.
            self.price = max(self.price, amount)
            amount = max(0, amount - self.bets[seat])
            self.bets[seat] += amount
        self.gains[seat] -= amount
        if len(self.posted) == MOST_ENTRIES:
            raise ValueError(f"a hand has at most {MOST_ENTRIES:,} forced bets")
        if amount:
            self.posted.append((kind, seat, amount))
        if self.stacks[seat] + self.gains[seat]:
            if kind == "big blind":
                self.table.big = amount
            elif kind == "small blind":
                self.table.small = amount

    def act(self, kind: int, seat: int, total: int, manner: int) -> None:
        if len(self.actions) >= MOST_ENTRIES:
            raise ValueError(f"a hand has at most {MOST_ENTRIES:,} actions")
        if self.shows and not self.after_bets:
            self.shows.clear()  # they are the last hand's: see `read_late_shows`
        if kind == FOLD:
            self.folded |= 1 << seat
        elif kind != CHECK:
            if self.street and not self.price and (manner & OLD_WORDS or total <= self.table.big):
                kind = RAISE  # the least bet is made with the button that calls, and written so
            if total == self.price or (total < self.price and manner & ALL_IN):
                kind = CALL  # "all in" against a smaller stack is written as a raise to his bet
            chips = total - self.bets[seat]
            self.gains[seat] -= chips
            self.bets[seat] = total
            if kind == RAISE:
                self.limp = self.limp or -1
            elif not (self.limp or self.street or manner & ALL_IN):
                self.limp = total
            self.price = max(self.price, total)
            total = chips if kind == CALL else total
        self.actions.append((kind, seat, total, None))
        self.places.append(self.at)
        self.after_bets = len(self.actions)


def is_play(text: str) -> bool:
    """Whether an entry can only come from between a hand's start and its end."""
    if text[0] == '"':
        words = text[text.rfind('" ') + 2 :]
        return words.startswith(("folds", "checks", "calls ", "bets ", "raises ", "posts "))
    return text.startswith((END, "Uncalled bet", *ROSTERS, *STREETS))
