"""A hand's result, pot by pot. It is read from the pots' wins, and judges nothing again."""

from collections.abc import Sequence
from itertools import groupby

from homegame.deck.notation import RANK_NAMES
from homegame.deck.rankings.orders import ranking
from homegame.history.shown import boards_of
from homegame.rules import Event, Pot, Variant
from homegame.table.showing import made_by
from homegame.table.story import Award, Holding, Made, Play, Result, Winner


def awards_of(
    game: Variant, result: Result, pots: Sequence[Pot], log: Sequence[Event], players: int
) -> list[Award]:
    if result.void or result.carried:
        return []
    if not pots:
        # Everyone folded to a big blind who had no small blind to win.
        folded = {event.seat for event in log if event.kind == "fold"}
        winners = [Winner(seat, 0, []) for seat in range(players) if seat not in folded]
        return [Award("Walk", 0, 0, 0, winners)]

    awards, has_two_boards = [], any(win.run for pot in pots for win in pot.wins)
    for nth, pot in enumerate(pots):
        is_contested = len(pot.claimants) > 1
        for (run, half), group in groupby(pot.wins, lambda win: (win.run, win.half)):
            wins = list(group)
            winners = [Winner(w.seat, w.amount, [*w.cards] * is_contested) for w in wins]
            parts = pot_title(nth, len(pots)), f"board {run + 1}" * has_two_boards, half
            losing = set(pot.claimants) - {win.seat for win in wins}
            losers = [made for made in result.made if made.run == run and made.seat in losing]
            hand = wins[0].hand * is_contested
            awards.append(
                Award(
                    *(", ".join(filter(None, parts)), nth, run, sum(w.amount for w in wins)),
                    *(winners, hand, decider(game, half, hand, wins[0].cards, losers), half),
                )
            )
    return awards


def pot_title(nth: int, pots: int) -> str:
    if nth == 0:
        return "Pot" if pots == 1 else "Main pot"
    return "Side pot" if pots == 2 else f"Side pot {nth}"


def ranks_of(cards: Sequence[int]) -> list[int]:
    return [card // 4 for card in cards]


def decider(
    game: Variant, half: str, name: str, cards: Sequence[int], losers: list[Made], whose: str = ""
) -> str:
    """Two hands of one name differ first at a card that the name leaves out."""
    best = ranks_of(cards)
    alike = [ranks_of(made.cards) for made in losers if (made.half, made.name) == (half, name)]
    if not alike:
        return ""
    ace_low = ranking(game.scoring.rankings[game.scoring.halves.index(half)]).ace_low

    def height(rank: int) -> int:
        return (rank + ace_low) % len(RANK_NAMES)

    def margin(lost: list[int]) -> list[int]:
        return [abs(height(a) - height(b)) for a, b in zip(best, lost, strict=True)]

    for won, lost in zip(best, min(alike, key=margin), strict=True):
        if won != lost:
            return f"{RANK_NAMES[won]} beats {whose}{RANK_NAMES[lost]}"
    return ""


def has_mucked(log: Sequence[Event], seat: int) -> bool:
    return seat in [event.seat for event in log if event.kind == "muck"]


def beaten_by(game: Variant, log: Sequence[Event], play: Play, own: Holding) -> str:
    """A mucked hand is its owner's secret, so only he can be told how close it came."""
    if not play.awards or not has_mucked(log, own.seat):
        return ""
    best, made = play.awards[0], made_by(game, own.seat, 0, own.hole, boards_of(log)[0])
    return decider(game, best.half, best.hand, best.winners[0].cards, made, "your ")
