"""Whether to fold, call or raise, by the share of the pot that the hand wins when it is imagined.

A share is held against the *fair* one, which each would have if all the hands were alike.
"""

import math
import random
from dataclasses import replace

from homegame.bots.abstraction.spots import depth_of, price_of
from homegame.bots.moves import CALL, check_or_fold, raise_by
from homegame.bots.simulation.reading import Rival, calls_with, read_rivals, unread_rivals
from homegame.bots.simulation.showdowns import Showdowns
from homegame.bots.simulation.skills import TRIALS, Skill, trials_allowed
from homegame.rules import Move, View


def choose_bet(view: View, skill: Skill, rng: random.Random) -> Move:
    if len(view.in_hand) == 1:
        return CALL  # staying takes a pot that would be carried
    decision = Decision(view, skill, rng)
    return decision.play_soundly() if skill.reads else decision.play_loosely()


class Decision:
    def __init__(self, view: View, skill: Skill, rng: random.Random) -> None:
        self.view, self.skill, self.rng = view, skill, rng
        self.showdowns = Showdowns(view, rng.getrandbits(64))
        self.rivals, self.raises = read_rivals(view) if skill.reads else (unread_rivals(view), 0)
        self.faces_a_bet = view.to_call > 0 and not view.brings_in
        self.last_round = view.street == len(view.game.streets) - 1
        self.price = price_of(view) if self.faces_a_bet else 0.0
        self.fair = 1 / len(view.in_hand)
        self.behind = sum(rival.yet_to_act for rival in self.rivals)

    def share_against(self, rivals: list[Rival], *lines: float) -> float:
        """Imagine more deals only while it is unsure on which side of a line the share lies."""
        self.showdowns.suppose(rivals)
        most = trials_allowed(self.view, TRIALS * self.skill.batches, 2 + 3 * len(rivals))
        trials, played, won = min(most, TRIALS), 0, 0.0
        while True:
            won, played = won + trials * self.showdowns.share(trials), played + trials
            share = won / played
            doubt = 2 * math.sqrt((share * (1 - share) + 0.01) / played)
            if played + trials > most or all(abs(share - line) > doubt for line in lines):
                return share

    def above_fair(self, lead: float) -> float:
        """The share that is this many of one showdown's standard deviations above the fair one."""
        return self.fair + lead * math.sqrt(self.fair * (1 - self.fair))

    def play_loosely(self) -> Move:
        """Call with whatever would pay against any cards, and bet only with the goods."""
        view, share = self.view, self.share_against(self.rivals)
        if share > self.above_fair(0.8 if self.faces_a_bet else 0.5):
            return raise_by(view, 0.6)
        limps = not view.street and view.to_call <= view.game.min_bet and share > 0.7 * self.fair
        return CALL if limps or share >= min(self.price, self.fair) else check_or_fold(view)

    def play_soundly(self) -> Move:
        view, may_raise = self.view, self.view.min_raise_to is not None
        if self.faces_a_bet:
            self.expect_callers()
        elif not may_raise:
            return CALL
        needed, strong = self.needed_to_call(), self.above_fair(self.lead_to_raise())
        weighs_callers = self.skill.looks_ahead and view.street > 0
        lines = [needed] * self.faces_a_bet + [strong] * (may_raise and not weighs_callers)
        share = self.share_against(self.rivals, *lines)
        if may_raise:
            is_strong = share > strong
            if weighs_callers:
                is_strong = share > strong - 0.1 and self.leads_when_called()
            if (is_strong and not self.traps(share)) or self.bluffs(share):
                return raise_by(view, self.size())
        return CALL if share >= needed else check_or_fold(view)

    def expect_callers(self) -> None:
        """Of those who have yet to meet the bet, some will fold and the rest add to the pot."""
        view = self.view
        bets, stacks, added = view.bets, view.stacks, 0.0
        total = bets[view.seat or 0] + view.to_call
        for rival in self.rivals:
            owes = min(total - bets[rival.seat], stacks[rival.seat])
            if owes > 0:
                goes_on = calls_with(owes / (view.pot + view.to_call))
                rival.stays = goes_on * (0.55 if rival.top == 1 and not view.street else 0.85)
                rival.top *= goes_on
                added += rival.stays * owes
        self.price = view.to_call / (view.to_call / self.price + added)
        self.fair = 1 / (1 + sum(rival.stays for rival in self.rivals))

    def needed_to_call(self) -> float:
        """The price, drawn towards a fair share by the bets that are still to come."""
        view = self.view
        if not self.faces_a_bet or self.last_round:
            return self.price
        to_come = 0.15 if view.street else max(1 - 1.35 * self.fair, 0)
        to_come = (to_come + 0.12 * (not view.game.limit)) * min(depth_of(view), 1)
        position = 1 + 0.06 * to_come * self.behind
        return (self.price + to_come * max(self.fair - self.price, 0)) * position

    def lead_to_raise(self) -> float:
        """By how much a hand must lead the field, on the scale of `above_fair`."""
        view = self.view
        if self.raises:
            lead = 0.22 if not view.street else 0.5 if self.last_round else 0.35
            return min(lead + 0.07 * (self.raises - 1) + 0.12 * (not view.game.limit), 0.85)
        if view.street:
            return 0.3 if self.last_round else 0.2
        # With few left to fold, a raise wins the forced bets often enough to be worth less.
        steals = self.skill.looks_ahead and self.faces_a_bet and self.fair > 0.38
        return -0.06 if steals else 0.1

    def leads_when_called(self) -> bool:
        view, size = self.view, min(self.size(), depth_of(self.view))
        if view.game.limit:
            size = ((view.min_raise_to or 0) - max(view.bets)) / (view.pot + view.to_call)
        goes_on = calls_with(size / (1 + 2 * size))
        callers = [
            replace(rival, top=rival.top * goes_on, loose=rival.loose * goes_on)
            for rival in self.rivals
        ]
        line = self.above_fair(self.lead_to_raise() - 0.17)
        return self.share_against(callers, line) > line

    def traps(self, share: float) -> bool:
        """Checking a strong hand now and then keeps the others from betting at every check."""
        may = self.skill.looks_ahead and self.behind > 0 and self.view.street > 0
        slow = may and not (self.faces_a_bet or self.last_round or self.view.game.limit)
        return slow and share > self.above_fair(0.6) and self.rng.random() < 0.2

    def bluffs(self, share: float) -> bool:
        """Into few players: with hands that may yet improve, and at the end with hopeless ones."""
        view = self.view
        if self.faces_a_bet or not view.street or view.all_in:
            return False
        if self.last_round:
            chance = (0.06 if view.game.limit else 0.12) * (share < 0.5 * self.fair)
        else:
            chance = 0.15 if 0.5 * self.fair < share < 1.1 * self.fair else 0.04
        if self.skill.looks_ahead:
            # Those who have checked, and have shown little before, fold the most.
            weak = math.prod(min(rival.top + 0.2, 1) for rival in self.rivals)
            chance *= weak * (2 if self.behind else 5)
        return self.rng.random() < chance / len(self.rivals) ** 2

    def size(self) -> float:
        """The same whatever the cards, so that it gives nothing away."""
        if depth_of(self.view) < 1.3:
            return 10.0
        return 0.9 if self.raises else 0.7
