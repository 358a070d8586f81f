"""The costliest decisions of many hands: all are estimated, and the pots that matter are solved."""

from collections.abc import Iterable
from dataclasses import dataclass

from homegame.history import Record
from homegame.history.statistics.stakes import unit_of
from homegame.review.hand import FLOP, NO_STREET, RIVER, TURN, Reviewer, SeatedHand
from homegame.review.heads_up import STREETS
from homegame.review.results import CostlyDecision, HandReview, NightReview, ReviewedDecision
from homegame.review.work import Progress, Work
from homegame.table.text import counted

# No mistake is expected to cost more than this part of the chips that it is about.
WORST = 0.5
LISTED = ("mistake", "close")
SCREENING = 0.1  # of the progress bar


@dataclass(slots=True)
class Screened:
    place: int
    reviewer: Reviewer
    review: HandReview
    scale: float = 1.0  # makes its chips comparable with those of the other hands

    def costly(self) -> list[ReviewedDecision]:
        return [each for each in self.review.decisions if each.verdict in LISTED]

    def at_stake(self, street: int) -> float:
        """The most that solving this street might find. What an estimate found is checked."""
        most = 0.0
        for each in self.review.decisions:
            if each.street == street:
                risked = max(move.amount for move in each.moves if move.played)
                found = (each.cost or 0) * (each.verdict == "mistake")
                most = max(most, WORST * (each.pot + risked) + found)
        return most * self.scale


def review_night(
    hands: Iterable[Record | SeatedHand],
    *,
    count: int = 5,
    flops: bool = True,
    time_limit: float | None = 30,
    memory: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> NightReview:
    """The `count` costliest decisions: mistakes, and after them those too unsure to call one.

    Unfinished hands, and those with no seat, are passed over. The other arguments are those of
    `review_hand`. Every hand is estimated, whatever the limit.
    """
    if count < 1:
        raise ValueError(f"the number of decisions to list must be at least 1, not {count}")
    work = Work(time_limit, memory, threads, progress)
    seated = [SeatedHand(hand) if isinstance(hand, Record) else hand for hand in hands]
    entries: list[Screened] = []
    try:
        screen(seated, entries, work)
        work.leave_half()
        deepen(entries, count, flops, work)
    except KeyboardInterrupt:
        work.stopped = "interrupt"
    work.finish()
    return summed_up(entries, count, flops, work)


def screen(hands: list[SeatedHand], entries: list[Screened], work: Work) -> None:
    wanted = [
        (place, hand)
        for place, hand in enumerate(hands)
        if hand.record.finished and (hand.seat, hand.record.hero) != (None, None)
    ]
    is_mixed = has_many_units(hand.record for _, hand in wanted)
    work.span = (0.0, SCREENING if work.time_limit else 1.0)
    for nth, (place, hand) in enumerate(wanted):
        work.report(nth / len(wanted), "Looking through the hands")
        reviewer, record = Reviewer(hand), hand.record
        unit = record.game.min_bet if is_mixed else 10**record.decimals
        entries.append(
            Screened(place, reviewer, slimmed(reviewer.review(NO_STREET, work)), 1 / unit)
        )


def has_many_units(records: Iterable[Record]) -> bool:
    """One tournament's chips are not another's."""
    return len({(unit_of(record), record.tournament) for record in records}) > 1


def slimmed(review: HandReview) -> HandReview:
    """Ranges are most of a review's size, and are kept only for what may be listed."""
    for decision in review.decisions:
        if decision.verdict not in LISTED:
            decision.ranges, decision.spot = [], None
    return review


def deepen(entries: list[Screened], count: int, flops: bool, work: Work) -> None:
    """Rivers, which are quick; then turns, and then flops, each from the largest pot down."""
    for street, part in ((RIVER, 0.3), (TURN, 0.7 if flops else 1.0), (FLOP, 1.0))[: 2 + flops]:
        waiting = sorted(entries, key=lambda entry: -entry.at_stake(street))
        waiting = [entry for entry in waiting if STREETS[street] in entry.review.unsolved]
        first = work.done
        for nth, entry in enumerate(waiting):
            is_hurried = street != RIVER or work.time_used > part
            if is_hurried and entry.at_stake(street) < least_listed(entries, count):
                break
            if not work.seconds_left:
                work.ran_out()
                return
            start, end = (first + (part - first) * at / len(waiting) for at in (nth, nth + 1))
            work.span = max(start, work.time_used), max(end, work.time_used)
            deeper = entry.reviewer.review(street, work)
            if set(deeper.unsolved) < set(entry.review.unsolved):
                entry.review = slimmed(deeper)


def ranked(entries: list[Screened]) -> list[tuple[float, Screened, ReviewedDecision]]:
    found = [
        ((decision.cost or 0) * entry.scale, entry, decision)
        for entry in entries
        for decision in entry.costly()
    ]
    return sorted(found, key=lambda each: (each[2].verdict != "mistake", -each[0]))


def least_listed(entries: list[Screened], count: int) -> float:
    """The cost that a mistake must pass to be listed."""
    costs = [cost for cost, _, decision in ranked(entries) if decision.verdict == "mistake"]
    return costs[count - 1] if len(costs) >= count else 0.0


def summed_up(entries: list[Screened], count: int, flops: bool, work: Work) -> NightReview:
    decisions = [decision for entry in entries for decision in entry.review.decisions]
    judged, found = sum(each.verdict != "unjudged" for each in decisions), ranked(entries)
    left = [(entry, name) for entry in entries for name in entry.review.unsolved]
    costliest = [
        CostlyDecision(
            hand=entry.place,
            number=entry.review.number,
            seat=entry.review.seat,
            currency=entry.review.currency,
            decimals=entry.review.decimals,
            big_blind=entry.review.big_blind,
            decision=decision,
        )
        for _, entry, decision in found[:count]
    ]

    mistakes = sum(each.verdict == "mistake" for each in decisions)
    summary = f"You made {counted(len(decisions), 'decision')} in {counted(len(entries), 'hand')}."
    if judged:
        is_rough = any(each.verdict == "mistake" and each.estimate for each in decisions)
        mistake = "likely mistake" if is_rough else "clear mistake"
        were = f"{mistakes:,} were {mistake}s"
        if mistakes < 2:
            were = f"{'one' if mistakes else 'none'} was a {mistake}"
        among = "those" if judged == len(decisions) else f"the {judged:,} that could be judged"
        summary += f" Of {among}, {were}."

    notes, least = [], least_listed(entries, count)
    if found and has_many_units(entry.reviewer.record for entry in entries):
        notes.append(
            "These hands have different chips or money, so costs are ranked in big blinds."
        )
    if unknown := sum(not each.cards for each in decisions):
        notes.append(f"Your cards are not known for {counted(unknown, 'decision')}.")
    large = [name for entry, name in left if entry.at_stake(STREETS.index(name)) >= least]
    if large:
        streets = [counted(large.count(name), name) for name in STREETS if name in large]
        why = {"time": " in the time", "interrupt": " before the review was stopped", "": ""}
        notes.append(
            f"Not solved{why[work.stopped]}, and so only estimated: {', '.join(streets)}"
            " in heads-up pots."
        )
    if small := len(left) - len(large):
        notes.append(f"Too small to change the list, and not solved: {counted(small, 'street')}.")
    return NightReview(
        hands=len(entries),
        decisions=len(decisions),
        judged=judged,
        mistakes=mistakes,
        costliest=costliest,
        solved=sum(len(entry.reviewer.heads_up) for entry in entries) - len(left),
        unsolved=len(left),
        summary=summary,
        notes=notes,
        stopped=work.stopped,
    )
