"""Giving up a raise or a call in draw that wins chips but loses prize money."""

from homegame.bots.five_card.affording import afford, best_of, equities, rivals_of, stakes_of
from homegame.bots.five_card.betting import Betting
from homegame.bots.five_card.grades import Range
from homegame.bots.five_card.past import CALLS, FOLDS
from homegame.bots.five_card.policy import shares_of
from homegame.bots.holdem.prizes import bent

# Prizes that ask less extra equity than this are left out of account.
SLIGHT = 0.01


def for_prizes(
    now: Betting, ranges: list[Range], grade: int, move: int, bends: tuple[float, ...]
) -> int:
    steepest, share = max(bends[seat] for seat in rivals_of(now)), shares_of(now, ranges)[grade]
    call, pot, paid = now.to_call(), now.pot_after_call(), now.paid[now.turn]
    if move > CALLS and not _raise_pays(now, ranges, grade, move, steepest):
        move = CALLS if share * pot >= call else FOLDS
    if move != CALLS or not call:
        return move
    bend = bends[now.raiser] if now.raises else steepest
    folded, lost, won = (bent(x, bend) for x in (-paid, -paid - call, pot - paid - call))
    needed = (folded - lost) / (won - lost)
    return FOLDS if needed > call / pot + SLIGHT and share < needed else CALLS


def _raise_pays(now: Betting, ranges: list[Range], grade: int, total: int, bend: float) -> bool:
    (risk, call), paid, owed = stakes_of(now, total), now.paid[now.turn], now.to_call()
    if bend * (paid + risk) < 2 * SLIGHT:
        return True
    wins, field = equities(now.stage)[grade], best_of([ranges[seat] for seat in rivals_of(now)])
    calls = field * afford(now, total, ranges).calls
    ahead, behind, share = wins @ calls, (1 - wins) @ calls, wins @ field

    def gain(bend: float) -> float:
        taken, called = now.pot - paid, now.pot - paid + call
        raising = (1 - ahead - behind) * bent(taken, bend) + ahead * bent(called, bend)
        calling = share * bent(taken, bend) + (1 - share) * bent(-paid - owed, bend)
        passive = max(calling, bent(-paid, bend))
        return float(raising + behind * bent(-paid - risk, bend) - passive)

    return gain(bend) > min(gain(0), 0) - 2 * SLIGHT * now.pot
