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
from homegame.bots.simulation.skills import TRIALS, Skill, afford
from homegame.rules import Move, View


def choose_bet(view: View, skill: Skill, rng: random.Random) -> Move:
    if len(view.in_hand) == 1:
        return CALL  # staying takes a pot that would be carried
    turn = Turn(view, skill, rng)
    return turn.play_soundly() if skill.reads else turn.play_loosely()


class Turn:
    def __init__(self, view: View, skill: Skill, rng: random.Random) -> None:
        self.view, self.skill, self.rng = view, skill, rng
        self.showdowns = Showdowns(view, rng.getrandbits(64))
        self.rivals, self.raises = read_rivals(view) if skill.reads else (unread_rivals(view), 0)
        self.faces_a_bet = view.to_call > 0 and not view.brings_in
        self.last_round = view.street == len(view.game.streets) - 1
        self.price = price_of(view) if self.faces_a_bet else 0.0
        self.behind = 0

    def share_against(self, rivals: list[Rival], *lines: float) -> float:
        """Imagine more deals only while it is unsure on which side of a line the share lies."""
        self.showdowns.suppose(rivals)
        most = afford(self.view, TRIALS * self.skill.batches, 2 + 8 * len(rivals))
        trials, played, won = min(most, TRIALS), 0, 0.0
        while True:
            won, played = won + trials * self.showdowns.share(trials), played + trials
            share = won / played
            doubt = 2.2 * ((share * (1 - share) + 0.01) / played) ** 0.5
            if played + trials > most or all(abs(share - line) > doubt for line in lines):
                return share

    def play_loosely(self) -> Move:
        """Calls with anything that would pay against any cards, and bets only with the goods."""
        view, share = self.view, self.share_against(self.rivals)
        fair = 1 / len(view.in_hand)
        if share > above(fair, 0.8 if self.faces_a_bet else 0.5):
            return raise_by(view, 0.6)
        limps = not view.street and view.to_call <= view.game.min_bet and share > 0.7 * fair
        return CALL if limps or share >= min(self.price, fair) else check_or_fold(view)

    def play_soundly(self) -> Move:
        view = self.view
        self.expect_callers()
        fair = 1 / (1 + sum(rival.stays for rival in self.rivals))
        needed, strong = self.needed_to_call(fair), above(fair, self.lead_to_raise())
        may_raise = view.min_raise_to is not None
        if not (may_raise or self.faces_a_bet):
            return CALL
        share = self.share_against(self.rivals, needed, *[strong] * may_raise)
        if may_raise:
            size = self.size()
            if self.skill.looks_ahead and view.street:
                is_strong = share > above(fair, 0.1) and self.leads_when_called(fair, size)
            else:
                is_strong = share > strong
            if is_strong or self.bluffs(share, fair):
                return raise_by(view, size)
        return CALL if share >= needed else check_or_fold(view)

    def expect_callers(self) -> None:
        """Of those who have yet to meet the bet, some will fold and the rest add to the pot."""
        view = self.view
        bets, stacks, all_in, seat = view.bets, view.stacks, view.all_in, view.seat or 0
        total, added = bets[seat] + view.to_call, 0.0
        for rival in self.rivals:
            owes = min(total - bets[rival.seat], stacks[rival.seat])
            if self.faces_a_bet and owes > 0:
                goes_on = calls_with(owes / (view.pot + view.to_call))
                rival.stays = goes_on * (0.55 if rival.top == 1 and not view.street else 0.85)
                rival.top *= goes_on
                added += rival.stays * owes
            # Where the cards decide who opens, nobody keeps his position.
            self.behind += rival.seat > seat and rival.seat not in all_in
        if view.game.opens == "cards":
            self.behind = 0
        if self.faces_a_bet:
            self.price = view.to_call / (view.to_call / self.price + added)

    def needed_to_call(self, fair: float) -> float:
        """The price, drawn towards a fair share by the bets that are still to come."""
        view = self.view
        if not self.faces_a_bet or self.last_round:
            return self.price
        to_come = min(depth_of(view), 1) * (0.15 if view.game.limit else 0.3)
        if not view.street:
            to_come *= 2.2
        position = 1 + to_come * 0.08 * self.behind
        return (self.price + to_come * max(fair - self.price, 0)) * position

    def lead_to_raise(self) -> float:
        """By how much a hand must lead the field, on the scale of `above`."""
        view = self.view
        if not self.raises:
            return 0.1 if not view.street else 0.3 if self.last_round else 0.2
        lead = 0.22 if not view.street else 0.5 if self.last_round else 0.35
        return min(lead + 0.07 * (self.raises - 1) + 0.12 * (not view.game.limit), 0.85)

    def leads_when_called(self, fair: float, size: float) -> bool:
        view = self.view
        adds = (view.min_raise_to or 0) - max(view.bets)
        size = adds / (view.pot + view.to_call) if view.game.limit else size
        goes_on = calls_with(size / (1 + 2 * size)) * (0.8 if self.raises else 1)
        callers = [
            replace(rival, top=rival.top * goes_on, loose=rival.loose * goes_on)
            for rival in self.rivals
        ]
        line = above(fair, self.lead_to_raise() - 0.17)
        return self.share_against(callers, line) > line

    def bluffs(self, share: float, fair: float) -> bool:
        """Into few players: with hands that may yet improve, and at the end with hopeless ones."""
        view = self.view
        if self.faces_a_bet or not view.street or view.all_in:
            return False
        if self.last_round:
            chance = (0.12 if view.game.limit else 0.25) * (share < 0.35 * fair)
        else:
            chance = 0.3 if 0.6 * fair < share < fair else 0.06
        return self.rng.random() < chance * (0.7 if self.behind else 1.3) / len(self.rivals) ** 2

    def size(self) -> float:
        """The same whatever the cards, so that it gives nothing away."""
        if depth_of(self.view) < 1.3:
            return 10.0
        return 0.9 if self.raises or not self.view.street else 0.7


def above(fair: float, lead: float) -> float:
    """A share that is this many of a showdown's standard deviations above the fair one."""
    return fair + lead * math.sqrt(fair * (1 - fair))
