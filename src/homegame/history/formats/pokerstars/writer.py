# cython: boundscheck=True, wraparound=True
"""Writes one hand as PokerStars text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import cython

from homegame.deck.notation import CARD_TEXTS
from homegame.history.formats.pokerstars.house_rules import game_line, rules_line
from homegame.history.formats.pokerstars.names import OPEN_PAIR, OUR_GAME, street_words
from homegame.history.formats.pokerstars.tournaments import finish_lines
from homegame.history.formats.pokerstars.words import (
    describe,
    harmless_line,
    with_article,
)
from homegame.history.known_cards import KnownCards
from homegame.history.record import Cards, Record

if not cython.compiled:
    from homegame.history.formats.pokerstars.heading import Heading
    from homegame.rules.records import (
        ANTE,
        BET,
        BOARD,
        BRING_IN,
        CALL,
        CHECK,
        DEAL,
        DISCARD,
        FOLD,
        MUCK,
        RAISE,
        RETURN,
        SHOW,
        THROW,
        Event,
    )

RUNS = ("FIRST ", "SECOND ", "THIRD ")


def write_hands(records: Iterable[Record]) -> Iterator[str]:
    owners: dict[str, str] = {}
    for nth, record in enumerate(records, 1):
        yield "\n".join(Writer(record, owners).write(nth)) + "\n\n\n\n"


def brackets(cards: Cards) -> str:
    return f"[{' '.join(['XX' if card is None else CARD_TEXTS[card] for card in cards])}]"


class Writer(Heading):
    def __init__(self, record: Record, owners: dict[str, str]) -> None:
        Heading.__init__(self, record, owners)
        self.streets = street_words(self.game_name, len(self.game.streets))
        self.cards = KnownCards(record)
        self.told: list[int] = []  # the seats whose face-down cards are written
        self.boards: list[list[int]] = [[]]
        self.marked = (0, "deal")  # the street, and the kind of event, that the last marker heads
        self.folded: dict[int, int] = {}  # on which street
        self.mucked: list[int] = []
        self.face_up: list[list[int]] = [[] for _ in range(self.players)]
        self.shown: dict[int, list[int]] = {}
        self.descriptions: dict[tuple[int, int], str] = {}
        self.collected = [[0] * self.players for _ in RUNS]  # on each board
        self.pots = [0] * len(record.pots)  # after rake
        self.cashed_out = dict(record.cash_outs)
        self.have_bet = 0  # a set of seats

    def write(self, nth: int) -> list[str]:
        rules = self.write_header(nth)
        self.write_seats(rules)
        self.write_posts()
        self.write_first_deal()
        self.write_play()
        if self.record.finished:
            self.write_showdown()
            self.lines += finish_lines(self.record, self.names) if self.record.finishes else []
            self.write_summary()
        else:
            self.write_hands(0)
            for seat in self.record.withheld:
                self.say(seat, "doesn't show hand", False)
        if self.game_name == OUR_GAME:
            self.lines.append(game_line(self.game))
        if rules:
            self.lines.append(rules_line(rules))
        return self.lines

    def write_first_deal(self) -> None:
        record, first = self.record, self.game.streets[0]
        self.lines.append(f"*** {self.streets[0][0]} ***")
        if record.carried:
            self.lines.append(f"Carried from the last hand: {self.money(record.carried)}")
        # Trackers take the player who is dealt to for their user. The showdown names other hands.
        folds = {event.seat for event in self.log if event.code == FOLD}
        folds -= {event.seat for event in self.log if event.code == SHOW}
        hero, hole = record.hero, first.hole
        for seat, cards in enumerate(self.cards.to_deal):
            is_known = cards[:hole].count(None) < min(len(cards), hole)
            if is_known and (hero is None or seat == hero or seat in folds):
                self.told.insert(0 if seat == hero else self.players, seat)
        if record.hero is None and record.venue and self.knows_only_what_was_shown():
            self.told = []
        if not first.up:
            hands = [self.cards.take(seat, hole) for seat in range(self.players)]
            self.lines += [f"Dealt to {self.names[s]} {brackets(hands[s])}" for s in self.told]

    def knows_only_what_was_shown(self) -> bool:
        """As in the history of someone who was not dealt in, in a game where no card changes."""
        shown: set[int | None] = {None}
        for event in self.log:
            if event.code in (DEAL, DISCARD, THROW):
                return False
            if event.code == SHOW:
                shown.update(event.cards)
        return shown.issuperset([card for held in self.cards.to_deal for card in held])

    def write_play(self) -> None:
        dealt: list[int] = []  # the street of each deal to a board
        boards = [event.street for event in self.log if event.code == BOARD]
        for event in self.log:
            kind, seat = event.code, event.seat or 0
            self.have_bet |= (event.chips != 0 and kind != ANTE) << seat
            if kind == CHECK:
                self.say(seat, "checks", False)
            elif kind == FOLD:
                self.say(seat, "folds", False)
                self.folded[seat] = event.street
            elif kind == CALL:
                self.say(seat, f"calls {self.money(event.amount)}", event.all_in)
            elif kind in (BET, RAISE):
                self.write_bet(event, seat)
            elif kind == RETURN:
                money = self.money(event.amount)
                self.lines.append(f"Uncalled bet ({money}) returned to {self.names[seat]}")
            elif kind == BOARD:
                self.write_board(event, dealt.count(event.street), boards.count(event.street) > 1)
                dealt.append(event.street)
            elif kind == SHOW:
                self.shown[seat] = list(dict.fromkeys([*self.shown.get(seat, ()), *event.cards]))
            elif kind == MUCK:
                self.mucked.append(seat)
            elif kind == BRING_IN:
                self.say(seat, f"brings in for {self.money(event.amount)}", event.all_in)
            elif kind == DEAL:
                self.write_deal(event, seat)
            elif kind in (DISCARD, THROW):
                self.write_discard(event, seat)

    def write_bet(self, event: Event, seat: int) -> None:
        """The site calls a completion a raise, unless it is made in place of the bring-in."""
        to = self.money(event.amount)
        if event.code == RAISE or (event.price and event.pot - event.chips > self.antes()):
            self.say(seat, f"raises {self.money(event.amount - event.price)} to {to}", event.all_in)
        else:
            self.say(seat, f"bets {to}", event.all_in)

    def antes(self) -> int:
        """The pot when the first cards were dealt."""
        for event in self.log:
            if event.code == DEAL:
                return event.pot
        return 0

    def mark(self, event: Event) -> None:
        """Head a street's draw, and its deal to the players. A single draw has no marker."""
        title = self.streets[event.street][0]
        if self.marked != (event.street, event.kind) and title:
            self.lines.append(f"*** {title} ***")
        self.marked = event.street, event.kind

    def write_board(self, event: Event, run: int, twice: bool) -> None:
        if run == len(self.boards):
            shared = sum([street.board for street in self.game.streets[: event.street]])
            self.boards.append(self.boards[0][:shared])
        board, title = self.boards[run], self.streets[event.street][0]
        # Courchevel's first card has a line of its own, and is then written as part of the flop.
        if not event.street:
            title = "PRE-FLOP"
        if title == "FLOP" or not board:
            cards = brackets([*board, *event.cards])
        else:
            cards = f"{brackets(board)} {brackets(event.cards)}"
        which = RUNS[run] if twice or self.game.boards > 1 else ""
        self.lines.append(f"*** {which}{title} *** {cards}")
        board += event.cards

    def write_deal(self, event: Event, seat: int) -> None:
        self.mark(event)
        street, face_up = self.game.streets[event.street], self.face_up[seat]
        before = list(self.cards.held[seat] if seat in self.told else face_up)
        new = self.cards.deal(event)
        up = [card for card in new[street.hole :] if card is not None]
        face_up += up
        if seat in self.shown:
            self.shown[seat] += event.cards
        warned = self.lines[-1] == OPEN_PAIR and self.lines.pop()
        if seat in self.told or up:
            cards = brackets(new if seat in self.told else up)
            cards = f"{brackets(before)} {cards}" if before else cards
            self.lines.append(f"Dealt to {self.names[seat]} {cards}")
        if self.game.open_pair and self.game.limit and event.street == 1:
            paired = len({card // 4 for card in face_up}) < len(face_up)
            self.lines += [OPEN_PAIR] * bool(warned or paired)

    def write_discard(self, event: Event, seat: int) -> None:
        if event.code == DISCARD:
            self.mark(event)
        thrown, drawn = self.cards.discard(event)
        held, told = self.cards.held[seat], seat in self.told
        if not thrown:
            self.say(seat, f"stands pat on {brackets(held)}" if told else "stands pat", False)
            return
        action = f"discards {len(thrown)} card{'s' * (len(thrown) > 1)}"
        self.say(seat, f"{action} {brackets(thrown)}" if told else action, False)
        if told and drawn:
            kept = brackets(held[: -len(drawn)]) + " " if len(drawn) < len(held) else ""
            self.lines.append(f"Dealt to {self.names[seat]} {kept}{brackets(drawn)}")

    def on_show(self, seat: int) -> list[int]:
        return list(dict.fromkeys([*self.shown.get(seat, ()), *self.face_up[seat]]))

    def name_of_hand(self, seat: int, run: int) -> str:
        if (seat, run) not in self.descriptions:
            cards = self.on_show(seat)
            whole = seat in self.shown and len(cards) == len(self.cards.held[seat])
            words = describe(self.game, cards, self.boards[run]) if whole else ""
            self.descriptions[seat, run] = words
        return self.descriptions[seat, run]

    def write_hands(self, run: int) -> None:
        for seat, cards in self.shown.items():
            name = self.name_of_hand(seat, run)
            self.say(seat, f"shows {brackets(cards)}" + (f" ({name})" if name else ""), False)
        for seat in self.mucked:
            self.say(seat, "mucks hand", False)

    def write_showdown(self) -> None:
        record = self.record
        left = [seat for seat in range(self.players) if seat not in self.folded]
        contested = len(left) > 1 and bool(record.pots)
        wins = self.wins_after_rake()
        for run in range(len(self.boards)):
            if contested:
                self.lines.append(f"*** {RUNS[run] if len(self.boards) > 1 else ''}SHOW DOWN ***")
                self.write_hands(run)
            for pot, seat, chips in reversed(wins[run]):
                self.collected[run][seat] += chips
                self.pots[pot] += chips
                if seat not in self.cashed_out:
                    which = self.pot_name(pot).lower() if len(record.pots) > 1 else "pot"
                    self.lines.append(
                        f"{self.names[seat]} collected {self.money(chips)} from {which}"
                    )
            if contested and "low" in self.game.scoring.halves:
                lows = [seat for seat in left if "LO: " in self.name_of_hand(seat, run)]
                self.lines += [] if lows else ["No low hand qualified"]
        if not contested:
            self.write_hands(0)
        for seat in left if record.pots else []:
            hidden = len(self.on_show(seat)) < len(self.cards.held[seat])
            hidden = hidden and (contested or seat not in self.shown)
            if hidden and seat not in self.mucked:
                self.say(seat, "doesn't show hand", False)
        for seat, chips in record.cash_outs:
            if chips < 0:
                self.say(seat, f"Pays Cashout Risk ({self.money(-chips)})", False)
            else:
                self.lines.append(f"{self.names[seat]} cashed out the hand for {self.money(chips)}")

    def wins_after_rake(self) -> list[list[tuple[int, int, int]]]:
        """For each board, the pot, seat and chips of each win. A seat's wins share its rake."""
        record, won = self.record, self.record.won
        left = list(won if record.collected is None else record.collected)
        wins: list[list[tuple[int, int, int]]] = [[] for _ in RUNS]
        for number, pot in enumerate(record.pots):
            for win in reversed(pot.wins):
                # Where the rules give a seat nothing of a tiny pot, a site may give the odd chip.
                if win.amount or left[win.seat] > won[win.seat] == 0:
                    chips = left[win.seat] * (win.amount or 1) // (won[win.seat] or 1)
                    left[win.seat] -= chips
                    won[win.seat] -= win.amount
                    wins[win.run].append((number, win.seat, chips))
        return wins

    def pot_name(self, pot: int) -> str:
        return "Main pot" if not pot else "Side pot" + f"-{pot}" * (len(self.record.pots) > 2)

    def write_summary(self) -> None:
        record, lines = self.record, self.lines
        total = sum([event.chips for event in self.log]) + record.carried
        pots = enumerate(self.pots if len(self.pots) > 1 else [])
        detail = "".join([f" {self.pot_name(pot)} {self.money(chips)}." for pot, chips in pots])
        lines.append("*** SUMMARY ***")
        lines.append(f"Total pot {self.money(total)}{detail} | Rake {self.money(record.rake)}")
        if len(self.boards) > 1:
            times = "twice" if len(self.boards) == 2 else "three times"
            lines += [f"Hand was run {times}"] * (self.game.boards == 1)
            lines += [
                f"{RUNS[run]}Board {brackets(board)}" for run, board in enumerate(self.boards)
            ]
        elif self.boards[0]:
            lines.append(f"Board {brackets(self.boards[0])}")
        roles = [""] * self.players
        for post in self.posts:
            if "blind" in post.kind:
                roles[post.seat] += f" ({self.name_of_post(post)})"
        for seat in self.by_number:
            number, role = self.numbers[seat], roles[seat]
            if number == self.button and self.has_button and "button blind" not in role:
                role = " (button)" + role
            lines.append(f"Seat {number}: {self.names[seat]}{role} {self.outcome(seat)}")
        if total and not record.pots:
            lines.append(f"Carried to the next hand: {self.money(total)}")
        for bet in record.side_bets:
            what = f"{self.money(bet.amount)} for {harmless_line(bet.name) or 'a bet'}"
            lines.append(f"Side bet: {self.party(bet.payer)} pays {self.party(bet.payee)} {what}")

    def party(self, seat: int | None) -> str:
        return "an absent player" if seat is None else f"seat {self.numbers[seat]}"

    def outcome(self, seat: int) -> str:
        record = self.record
        if seat in self.folded:
            when = self.streets[self.folded[seat]][1]
            has_played = self.have_bet >> seat & 1 or self.folded[seat]
            return f"folded {when}" if has_played else f"folded {when} (didn't bet)"
        won = [self.collected[run][seat] for run in range(len(self.boards))]
        sold = ""
        if seat in self.cashed_out:
            sold = " (pot not awarded as player cashed out)" if any(won) else " (cashed out)."
        if self.name_of_hand(seat, 0):
            results = [
                (f"won ({self.money(chips)})" if chips else "lost")
                + f" with {with_article(self.name_of_hand(seat, run))}"
                for run, chips in enumerate(won)
            ]
            return f"showed {brackets(self.shown[seat])} and " + ", and ".join(results) + sold
        if any(won):
            return f"collected ({self.money(sum(won))})"
        hole = record.holes[seat] if record.holes else ()
        known = seat in self.mucked and None not in hole and len(hole) == len(self.cards.held[seat])
        return f"mucked {brackets(hole)}" if known else "mucked"
