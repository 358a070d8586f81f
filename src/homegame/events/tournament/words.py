"""What a tournament tells a guest before he pays, and anyone before a grave step."""

from homegame.events.state import State
from homegame.events.terms import ENDED, FOLDED, Consequences
from homegame.events.tournament import entries, prizes
from homegame.events.tournament.structure import add_on_level, level_of, minutes_until_the_end_of
from homegame.history.amounts import ordinal
from homegame.table.house_words import plays_with_blinds
from homegame.table.text import counted

NOT_MONEY = "Everyone is told. Tournament chips are not money, so the ledger does not change."


def consequences(state: State) -> Consequences:
    bounty = f", less a bounty of {state.money(state.settings.bounty)}" * bool(
        state.settings.bounty
    )
    rebuy = f"It buys {state.settings.stack:,} chips, and goes into the prize pool{bounty}."
    if state.status == "open":
        returned = "The tournament has not started, so {} buy-in is returned."
        leave, remove, end = map(returned.format, ("your", "their", "every"))
    else:
        out = "{} are out of the tournament, and {} buy-in stays in the prize pool. " + FOLDED
        leave, remove = out.format("You", "your"), out.format("They", "their")
        end = ENDED.format("The prizes go by the chip counts")
    return Consequences(leave, remove, NOT_MONEY, rebuy, end)


def terms(state: State) -> list[str]:
    s = state.settings
    minutes = sorted({level.minutes for level in s.levels or (level_of(s, 1),)})
    every = f"{minutes[0]} to " * (len(minutes) > 1) + counted(minutes[-1], "minute")
    rising = "Blinds" if plays_with_blinds(s) else "The stakes"
    bounty = f"{state.money(s.bounty)} of each buy-in is a bounty." * bool(s.bounty)
    lines = [f"{s.stack:,} chips each. {rising} rise every {every}.", the_prizes(state), bounty]
    return [line for line in [*lines, " ".join(ways_in(state))] if line]


def the_prizes(state: State) -> str:
    s, amounts = state.settings, state.census.prizes
    named = enumerate(amounts[: prizes.MOST_NAMED], 1)
    now = ", ".join(f"{ordinal(place)} {state.money(prize)}" for place, prize in named)
    rest = f", down to {ordinal(len(amounts))}" * (len(amounts) > prizes.MOST_NAMED)

    def split(places: int) -> str:
        return prizes.split_in_words([share / 100 for share in prizes.usual_shares(places)])

    if s.prizes or s.paid_places:
        rule = prizes.split_in_words(s.prizes) or split(s.paid_places)
    elif len(amounts) in prizes.SMALL_FIELDS:
        more = enumerate(prizes.ENTRANTS_FOR_MORE, 2)
        rule = "; ".join([split(1), *(f"{split(paid)} from {n} players" for paid, n in more)])
    else:
        rule = f"the best {prizes.PAID_PERCENT}% of the players"
    return f"Prizes: {rule}. So far: {now}{rest}."


def ways_in(state: State) -> list[str]:
    s = state.settings

    def lasting(levels: int) -> str:
        minutes = counted(minutes_until_the_end_of(s, levels), "minute")
        return f"for {counted(levels, 'level')} ({minutes})"

    ways = []
    if entries.is_within(state, s.late_levels):
        again = f", with {s.re_entries} re-entr{'y' if s.re_entries == 1 else 'ies'} each"
        ways.append(f"Late entry {lasting(s.late_levels)}{again * bool(s.re_entries)}.")
    if entries.rebuys_are_open(state):
        ways.append(f"Rebuys {lasting(s.rebuy_levels)}.")
    else:
        ways.append("Rebuys are closed." if s.rebuy_levels else "No rebuys.")
    if s.add_on and entries.is_within(state, add_on_level(s)):
        price = f"{s.add_on_chips:,} chips for {state.money(s.add_on)}"
        ways.append(f"An add-on of {price} in level {add_on_level(s)}.")
    return ways
