"""A hand's result, pot by pot. It is read from what was stored, and judges nothing again."""

from homegame.deck.names import best_five, describe_fully
from homegame.deck.notation import RANK_NAMES
from homegame.table.story import Award, Holding, Made, Play, Winner, boards_of


def awards_of(play: Play, players: int) -> list[Award]:
    result = play.result
    if result is None or result.void or result.carried:
        return []
    if not play.pots:
        # Everyone folded to a big blind who had no small blind to win.
        folded = {seat for kind, seat, *_ in play.events if kind == "fold"}
        return [
            Award("Walk", 0, 0, 0, [Winner(s, 0, []) for s in range(players) if s not in folded])
        ]

    awards, runs = [], sorted({run for pot in play.pots for _, _, run in pot.wins})
    for nth, pot in enumerate(play.pots):
        for run in runs:
            contested = pot.claimants if len(pot.claimants) > 1 else ()
            shown = {m.seat: m for m in result.made if m.run == run and m.seat in contested}
            wins = {seat: amount for seat, amount, board in pot.wins if board == run}
            winners = [Winner(s, wins[s], shown[s].cards if s in shown else []) for s in wins]
            best = next((shown[seat] for seat in wins if seat in shown), None)
            losers = [made for made in shown.values() if made.seat not in wins]
            title = pot_title(nth, len(play.pots)) + f", board {run + 1}" * (len(runs) > 1)
            hand = (best.name, decider(best, losers)) if best else ("", "")
            awards.append(Award(title, nth, run, sum(wins.values()), winners, *hand))
    return awards


def pot_title(nth: int, pots: int) -> str:
    if nth == 0:
        return "Pot" if pots == 1 else "Main pot"
    return "Side pot" if pots == 2 else f"Side pot {nth}"


def ranks_of(cards: list[int]) -> list[int]:
    return [card // 4 for card in cards]


def decider(best: Made, losers: list[Made], whose: str = "") -> str:
    """Two hands of one name differ first at a card that the name leaves out."""
    closest = max((ranks_of(made.cards) for made in losers if made.name == best.name), default=[])
    for won, lost in zip(ranks_of(best.cards), closest, strict=False):
        if won != lost:
            return f"{RANK_NAMES[won]} beats {whose}{RANK_NAMES[lost]}"
    return ""


def beaten_by(play: Play, own: Holding) -> str:
    """A mucked hand is its owner's secret, so only he can be told how close it came."""
    if not play.result or not any(row[:2] == ("muck", own.seat) for row in play.events):
        return ""
    cards = own.hole + boards_of(play.events)[0]
    winners = {seat for pot in play.pots[:1] for seat, _, _ in pot.wins}
    best = next((made for made in play.result.made if made.seat in winners), None)
    if best is None or len(cards) < 5:
        return ""
    return decider(best, [Made(own.seat, 0, describe_fully(cards), best_five(cards))], "your ")
