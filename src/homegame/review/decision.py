"""One decision: its price, its equity, what it is held against, and the verdict in words."""

from homegame.bots.moves import CALL, FOLD
from homegame.history import Record
from homegame.review import imagined
from homegame.review.bases import by_bots, by_bots_or_odds, by_draws, by_odds, by_solver
from homegame.review.last_bets import is_shove, weigh_bet
from homegame.review.price import Price, price_of
from homegame.review.prizes import PrizePool, showdown
from homegame.review.reading import RangeReader, has_the_nuts
from homegame.review.results import PrizeOdds, ReviewedDecision, ReviewedMove
from homegame.review.solving import SolverAnswer
from homegame.review.turns import DISCARDS, Turn, most_at_stake
from homegame.review.weighing import Option, Weighing, contested
from homegame.review.words import Words, kind_of, roughly

# ICM that moves a value by less than this part of the pot leaves the advice as it is.
SLIGHT = 0.02


class Judge:
    def __init__(self, record: Record, reader: RangeReader | None, prizes: PrizePool) -> None:
        self.record, self.reader, self.prizes = record, reader, prizes

    def decide(self, turn: Turn, answer: SolverAnswer | None) -> ReviewedDecision:
        view, price, words = turn.view, price_of(turn.view), Words(self.record, turn)
        decision = ReviewedDecision(
            event=turn.index,
            street=view.street,
            street_name=view.game.streets[view.street].name,
            cards=[] if None in view.hole else view.hole,
            boards=view.boards,
            pot=price.pot,
            to_call=price.to_call,
            needed=price.needed,
        )
        weighing = self.weigh(turn, price, answer, decision)
        decision.verdict = weighing.verdict(price.total, view.game.min_bet)
        decision.basis, decision.estimate = weighing.basis, weighing.estimate
        decision.cost, decision.margin = weighing.cost, weighing.margin
        decision.rough_cost = roughly(weighing.cost or 0)
        if turn.move == CALL and (weighing.cost or 0) <= price.to_call:
            decision.rough_cost = min(decision.rough_cost, price.to_call)
        best = weighing.best if decision.verdict != "good" else weighing.played
        decision.moves = [
            ReviewedMove(
                kind_of(turn, option.move),
                price.to_call if option.move.kind == "call" else option.move.amount,
                words.label(option.move, price),
                option.chance,
                option.value,
                played=option is weighing.played,
                best=option is best and (option.value is not None or bool(option.chance)),
            )
            for option in weighing.options
        ]
        decision.situation = words.situation()
        decision.judgement = words.judgement(decision, weighing, price)
        decision.reason = words.reason(decision, weighing, price)
        decision.notes = [*weighing.notes, *words.assumptions(decision, price)]
        return decision

    def weigh(
        self, turn: Turn, price: Price, answer: SolverAnswer | None, decision: ReviewedDecision
    ) -> Weighing:
        view, reader, played = turn.view, self.reader, Option(turn.move)
        if not turn.knows_cards:
            return Weighing("none", [played], played)
        if reader:
            seats = view.in_hand if view.street and len(view.in_hand) == 2 else price.rivals
            decision.ranges = [reader.assumed(view, seat) for seat in seats]
        else:
            decision.ranges = imagined.assumed(view, self.record.players, price.rivals)
        if turn.event.kind in DISCARDS:
            weighing, decision.equity = by_draws(turn, price)
            return weighing

        equity, error = decision.equity, decision.equity_error = self.equity(turn, price)
        if answer:
            weighing = by_solver(turn, price, answer, equity)
        else:
            weighing = by_odds(turn, price, equity, error, reader)
            if reader and (bots := reader.bots_advice(view)):
                is_given = any(reader.is_fixed(seat) for seat in price.rivals)
                weighing = by_bots_or_odds(by_bots(turn, price, bots), weighing, price, is_given)
        cannot_lose = has_the_nuts(view)
        if self.prizes.are_near and price.rivals and not cannot_lose:
            decision.icm = self.count_prizes(turn, price, equity, weighing)
        is_free = cannot_lose or not price.to_call
        if turn.move == FOLD and is_free and (staying := weighing.option(CALL)):
            staying.doubt = 0.0
        return weighing

    def equity(self, turn: Turn, price: Price) -> tuple[float, float]:
        """Over the pots that the seat can win, each by its size."""
        against = self.reader.share_against if self.reader else imagined.share_against
        equity = error = 0.0
        for layer in price.layers:
            share, doubt = against(turn.view, layer.rivals) if layer.rivals else (1.0, 0.0)
            equity += share * layer.amount / price.total
            error += doubt * layer.amount / price.total
        return equity, error

    def count_prizes(
        self, turn: Turn, price: Price, equity: float, weighing: Weighing
    ) -> PrizeOdds | None:
        """Take ICM's toll from a call and from an all-in. For other bets it is only a doubt.

        The bots' values allow for the prizes already.
        """
        view, prizes, seat = turn.view, self.prizes, turn.seat
        is_in_chips, matters = weighing.basis != "bots", False
        odds, rate = None, 0.0
        for option in weighing.options:
            move = option.move
            if move.kind == "call" and prizes.apply_to(view, price.to_call):
                outcomes = showdown(view, {seat: price.to_call}, price.rivals, equity)
                toll = prizes.toll(view, price, outcomes)
                odds = PrizeOdds(min((price.to_call + toll.chips) / price.total, 1))
            elif move.kind == "raise" and self.reader and is_shove(view, move.amount):
                if not prizes.apply_to(view, move.amount):
                    continue
                toll = prizes.toll(view, price, weigh_bet(view, self.reader, move.amount).outcomes)
            else:
                continue
            rate = toll.rate if option is weighing.played or not rate else rate
            weighing.widen(2 * toll.error)
            if option.value is not None and is_in_chips:
                option.value -= toll.chips
            matters |= abs(toll.chips) > SLIGHT * price.total
        if is_in_chips and price.behind and prizes.apply_to(view, most_at_stake(view)):
            stake = contested(turn, price, turn.move)
            weighing.widen(self.pressure(turn, price) * stake)
        if matters:
            weighing.estimate, weighing.trusts_chances = True, not is_in_chips
            but = ", but the solver's play does not" * (weighing.basis == "solver")
            weighing.notes.append(
                "Near the prizes, chips lost hurt more than chips won help (ICM). The values allow"
                f" for that{but}."
            )
        if odds and weighing.cost is not None:
            odds.cost = weighing.cost * rate
        return odds

    def pressure(self, turn: Turn, price: Price) -> float:
        """The equity above an even chance that the seat needs to play for the stacks."""
        view = turn.view
        rival = max(price.rivals, key=lambda seat: view.stacks[seat] + view.bets[seat])
        total = min(view.stacks[seat] + view.bets[seat] for seat in (turn.seat, rival))
        added = {seat: max(total - view.bets[seat], 0) for seat in (turn.seat, rival)}
        toll = self.prizes.toll(view, price, showdown(view, added, [rival], 0.5))
        return max(toll.chips, 0) / (view.pot + sum(added.values()))
