# cython: boundscheck=True, wraparound=True
"""Writes the top of a PokerStars hand: its header, its seats and its forced bets."""

from __future__ import annotations

import re
from typing import Any

import cython
from msgspec.structs import replace

from homegame.history.amounts import to_text
from homegame.history.formats.pokerstars.clock import time_text
from homegame.history.formats.pokerstars.header import roman
from homegame.history.formats.pokerstars.house_rules import CURRENCY
from homegame.history.formats.pokerstars.names import (
    BETTING_NAMES,
    OUR_GAME,
    POT_THEN_NO_LIMIT,
    RECIPES,
    name_of,
)
from homegame.history.formats.pokerstars.table import usual_bring_in
from homegame.history.formats.pokerstars.tournaments import (
    tournament_number,
    tournament_table,
    tournament_title,
)
from homegame.history.formats.pokerstars.words import harmless_line, safe_names
from homegame.history.games import unusual_settings
from homegame.history.identity import lasting_number
from homegame.history.record import Record
from homegame.history.statistics.stakes import currency_of

if not cython.compiled:
    from homegame.rules.records import ANTE, BIG_BLIND, BRING_IN, DEAD, POST, STRADDLE, Post

# Trackers refuse a hand in any other currency, so it is named only among the house rules.
CODES = {"$": " USD", "€": " EUR", "£": " GBP", "₹": " INR", "¥": "", "CA$": " CAD"}
NUMBER = re.compile("[0-9]{1,30}")
ORDER_OF_POSTS = ("ante", "small blind", "big blind", "post", "dead", "straddle")


def hand_number(record: Record, nth: int) -> str:
    """Trackers drop a hand whose number they have seen, so one that counts from 1 is replaced."""
    by_the_caller = record.fields is None and not record.venue
    if by_the_caller and not record.number and not record.section:
        return lasting_number(replace(record, number=str(nth)))
    kept = by_the_caller or record.venue == "PokerStars"
    if kept and NUMBER.fullmatch(record.number):
        return record.number
    return lasting_number(record)


class Heading:
    def __init__(self, record: Record, owners: dict[str, str]) -> None:
        self.record, self.game, self.log = record, record.game, list(record.log)
        self.game_name = name_of(record.game)
        self.players, self.decimals = len(record.stacks), record.decimals
        self.names = safe_names(record.players, owners)
        currency = currency_of(record)
        self.symbol = currency[-1] if currency in CODES else ""
        self.posts = list(record.forced_bets)
        self.big_blind: Post | None = None
        for post in reversed(self.posts):
            self.big_blind = post if post.kind == "big blind" else self.big_blind
        self.tournament = tournament_number(record) if record.tournament else ""
        self.has_button = self.game.opens != "cards"
        self.lines: list[str] = []

        numbers = list(record.seats)
        turns = sum([numbers[at - 1] >= numbers[at] for at in range(len(numbers))])
        in_order = turns == 1 and min(numbers) > 0 and max(numbers) < 100
        self.numbers = numbers if in_order else list(range(1, self.players + 1))
        lowest = self.numbers.index(min(self.numbers))
        self.by_number = [(lowest + nth) % self.players for nth in range(self.players)]
        # The button may be on an empty seat, between the last player and the first.
        last, first = self.numbers[-1], self.numbers[0]
        dead = 0 < record.button < 100 and (record.button - last) % 100 < (first - last) % 100
        self.button = record.button if in_order and dead else last

    def money(self, chips: int) -> str:
        return f"{self.symbol}{to_text(chips, self.decimals) if self.decimals else chips}"

    def write_header(self, nth: int) -> dict[str, Any]:
        """Return the house rules, which are whatever the header cannot say."""
        record, game = self.record, self.game
        number = hand_number(record, nth)
        big = 0 if self.big_blind is None else self.big_blind.amount
        low, high = (big or game.min_bet, game.big_bet) if game.limit else self.blinds(big)
        stakes = f"{self.money(low)}/{self.money(high)}"
        if record.decimals == 2 and not self.symbol and "." not in stakes:
            stakes = f"{self.money(low)}.00/{self.money(high)}.00"  # or they would pass for chips
        if game.opens == "button" and big and not game.limit:
            stakes = f"Button Blind {self.money(big)} - Ante {self.money(game.ante)} "
        if record.betting_cap:
            stakes += f" - {self.money(record.betting_cap)} Cap - "
        betting = POT_THEN_NO_LIMIT if record.pot_limit_pre_flop else BETTING_NAMES[game.betting]
        name, currency = f"{self.game_name} {betting}", currency_of(record)
        if self.tournament:
            level = roman(record.level if 0 < record.level < 400 else 1)
            title = f"{tournament_title(record)} {name} - Level {level} ({stakes})"
        else:
            title = f" {name} ({stakes}{CODES.get(currency, '')})"
        self.lines.append(f"PokerStars Hand #{number}: {title} - {time_text(record)}")

        rules = self.house_rules(big)
        if record.decimals != (2 if self.symbol or "." in stakes else 0):
            rules["decimals"] = record.decimals
        if not self.symbol and CURRENCY.fullmatch(currency):
            rules["currency"] = currency
        return rules

    def blinds(self, posted: int) -> tuple[int, int]:
        """Trackers file a hand under its table's stakes, also when nobody posts them."""
        game, big = self.game, posted or self.game.min_bet
        if game.pot_limit and not game.bomb_pot:
            # A blind in the header would count towards the limit.
            return min(game.blinds[0], posted), big
        return min(game.blinds[0], big) or (big + 1) // 2, big

    def house_rules(self, big_blind: int) -> dict[str, Any]:
        record, game = self.record, self.game
        if self.game_name == OUR_GAME:
            return {"free_fold": True} if record.folds_for_free and not game.free_fold else {}
        straddled = STRADDLE in [post.code for post in self.posts]
        rules = dict(unusual_settings(game, RECIPES[self.game_name], "PokerStars", straddled))
        # The site allows these, so it can replay a game that does not.
        rules.pop("free_fold", None)
        rules.pop("muck_all_in", None)
        if record.finished and not game.open_pair:
            rules.pop("open_pair", None)
        sizes = {"bomb_pot": game.bomb_pot} if game.bomb_pot else {}
        if big_blind != game.min_bet and (big_blind or self.has_button):
            sizes["min_bet"] = game.min_bet
            sizes |= {"big_bet": game.big_bet} if game.limit else {}
        if not self.has_button:
            posted = [event.amount for event in self.log if event.code == BRING_IN]
            if (posted[0] if posted else usual_bring_in(game.min_bet)) != game.bring_in:
                sizes["bring_in"] = game.bring_in
        for name, chips in sizes.items():
            rules[name] = to_text(chips, self.decimals)
        return rules

    def write_seats(self, rules: dict[str, Any]) -> None:
        record = self.record
        table = harmless_line(record.table).replace("'", "’") or "homegame"
        if self.tournament:
            table = tournament_table(record)
        size = max(min(record.seat_count, 99), self.button, max(self.numbers))
        # Stud has no button, but ties and odd chips go by who was dealt to first.
        named = self.has_button or self.by_number[0] != 0
        button = f" Seat #{self.button} is the button" if named else ""
        self.lines.append(f"Table '{table}' {size}-max{button}")
        stacks = list(record.stacks)
        if record.unknown_stacks:
            # The format needs a number, so these get one that the betting never reaches.
            ample = sum([abs(event.chips) for event in self.log]) + 100 * self.game.min_bet
            for seat in record.unknown_stacks:
                stacks[seat] = ample
            rules["unknown_stacks"] = " ".join(
                [str(self.numbers[seat]) for seat in record.unknown_stacks]
            )
        for seat in self.by_number:
            stack = self.money(stacks[seat])
            self.lines.append(f"Seat {self.numbers[seat]}: {self.names[seat]} ({stack} in chips)")

    def say(self, seat: int, action: str, all_in: bool) -> None:
        record = self.record
        if all_in and 0 < record.betting_cap < record.stacks[seat]:
            action += f" and has reached the {self.money(record.betting_cap)} cap"
        elif all_in:
            action += " and is all-in"
        self.lines.append(f"{self.names[seat]}: {action}")

    def name_of_post(self, post: Post) -> str:
        on_the_button = self.game.opens == "button" and post.code == BIG_BLIND
        return "button blind" if on_the_button else post.kind

    def posted(self) -> list[tuple[int, int, Post, int, bool]]:
        """Each forced bet in the site's order, with what it came to and whether that was all-in."""
        paid = [event for event in self.log if event.code <= POST]
        rows: list[tuple[int, int, Post, int, bool]] = []
        for post in self.posts:
            place = ORDER_OF_POSTS.index(post.kind)
            if paid and paid[0].kind == post.kind and paid[0].seat == post.seat:
                event = paid.pop(0)
                rows.append((place, len(rows), post, event.amount, event.all_in))
            elif post.code in (BIG_BLIND, STRADDLE):
                # His ante was all that he had, but the others must still call this bet.
                rows.append((place, len(rows), post, 0, True))
        rows.sort()
        return rows

    def write_posts(self) -> None:
        rows, big = self.posted(), self.big_blind
        antes = ANTE in [post.code for post in self.posts]
        full, bets = set(), [0] * self.players
        dead: dict[int, list[int]] = {}
        for _, _, post, chips, _ in rows:
            if post.code == POST and big is not None and chips == big.amount:
                full.add(post.seat)
            elif post.code == DEAD:
                dead.setdefault(post.seat, []).append(chips)
        for _, _, post, chips, all_in in rows:
            what = "the ante" if post.code == ANTE else self.name_of_post(post)
            bets[post.seat] += chips * (post.code > DEAD)
            once = len(dead.get(post.seat, ())) == 1
            both = once and post.seat in full
            if post.code == DEAD and both:
                continue
            if post.code == POST:
                what = "small & big blinds" if both else "big blind"
                what = "live blind" if big is None or chips > big.amount else what
                chips += dead[post.seat][0] if both else 0
            elif post.code == STRADDLE:
                chips = bets[post.seat]  # it is written as the player's whole bet
            elif post.code == DEAD:
                for_all = big is not None and post.seat == big.seat and not antes and once
                what = "the ante" if for_all else "dead blind" if big is None else "small blind"
            self.say(post.seat, f"posts {what} {self.money(chips)}", all_in)
