"""A change of settings, in words that say what changed."""

from collections.abc import Callable

from homegame.events.settings import Settings
from homegame.events.tournament.prizes import split_in_words
from homegame.table.games import in_a_sentence, listing, variant_for
from homegame.table.house_words import MOST_NAMED, plays_with_blinds, price_of, without_blinds
from homegame.table.text import counted, written

Wording = Callable[[Settings], str]


def amount(name: str, zero: str = "off") -> Wording:
    return lambda s: written(getattr(s, name), s.currency) if getattr(s, name) else zero


def count(name: str, thing: str, zero: str = "off", before: str = "") -> Wording:
    return lambda s: before + counted(getattr(s, name), thing) if getattr(s, name) else zero


def switch(name: str) -> Wording:
    return lambda s: "on" if getattr(s, name) else "off"


def choice(name: str, **words: str) -> Wording:
    return lambda s: words.get(getattr(s, name), getattr(s, name))


def titles(*names: str) -> str:
    return ", ".join(in_a_sentence(listing(name).title) for name in names)


def blinds(s: Settings) -> str:
    return f"{written(s.small_blind, s.currency)}/{written(s.big_blind, s.currency)}"


def prizes(s: Settings) -> str:
    return split_in_words(s.prizes) or count("paid_places", "place", "by entries")(s)


# What a hand is played by. The deal waits a moment after any of these has changed.
OF_A_HAND: dict[str, Wording] = {
    "Game": lambda s: titles(s.game),
    "Change of game": choice(
        "rotation", none="never", orbit="each orbit", dealer="dealer's choice"
    ),
    "Games": lambda s: titles(*s.games),
    "Blinds": blinds,
    "Antes with the blinds": choice("antes", each="everyone"),
    "Ante": amount("ante"),
    "Big blind ante": amount("big_blind_ante", "one big blind"),
    "Straddles": count("straddles", "player", before="up to "),
    "A straddle is": choice("straddle"),
    "Red-black": amount("red_black"),
    "Seven-deuce": amount("seven_deuce"),
    "Bomb pots": count("bomb_every", "hand", before="every "),
    "Bomb pot ante": amount("bomb_ante"),
    "Bomb pot game": lambda s: titles(s.bomb_game) if s.bomb_game else "the table's",
    "Bomb pot boards": lambda s: str(s.bomb_boards),
    "Run it twice": switch("run_it_twice"),
    "Rabbit hunt": switch("rabbit_hunt"),
    "Cap": count("cap", "raise"),
    "Cap lifted": choice("cap_lifted"),
    "Draw ante": amount("draw_ante"),
    "Forced bets in draw": choice("draw_forced", both="antes and blinds"),
    "Draw betting": choice("draw_betting"),
    "Passing out": switch("pass_out"),
    "Stud ante": amount("stud_ante", "a fifth of a bet"),
    "Bring-in": amount("bring_in", "half a bet"),
    "Big bet on an open pair": switch("open_pair"),
    "Three of a kind beats a straight in short deck": switch("trips_beat_straight"),
}
OF_THE_EVENT: dict[str, Wording] = {
    "Title": lambda s: f"“{s.title}”" if s.title else "none",
    "Buy-in": amount("buy_in"),
    "Largest buy-in": amount("max_buy_in", "none"),
    "Seats": lambda s: str(s.seats),
    "New players post": switch("new_players_post"),
    "Levels": count("level_minutes", "minute"),
    "Rebuys": count("rebuy_levels", "level", before="for "),
    "Prizes": prizes,
    "Starting stack": lambda s: f"{s.stack:,}",
    "Structure": lambda s: repr(s.levels),
    "Most entrants": lambda s: f"{s.most_entrants:,}",
    "Start": lambda s: repr(s.starts_at),
    "Late entry": count("late_levels", "level", before="for "),
    "Bounty": amount("bounty"),
    "Re-entries": lambda s: str(s.re_entries or "none"),
    "Add-on": amount("add_on"),
    "Chips in the add-on": lambda s: f"{s.add_on_chips:,}",
    "The host's approval": switch("approval"),
    "Time for a turn": count("turn_seconds", "second"),
    "Time bank": count("time_bank", "second"),
    "Pause between hands": count("pause_seconds", "second", "none"),
}


def differences(old: Settings, new: Settings, wordings: dict[str, Wording]) -> list[str]:
    changed = [label for label, words in wordings.items() if words(new) != words(old)]
    return [
        line
        for label in changed
        for line in RETOLD.get(label, lambda old, new: [])(old, new)
        or [told(label, wordings[label](new), wordings[label](old))]
    ]


def told(label: str, now: str, before: str) -> str:
    return f"{label}: {now} (was {before})."


def new_stakes(old: Settings, new: Settings) -> list[str]:
    """Each game is told what the blinds mean in it."""
    lines = [told("Blinds", blinds(new), blinds(old))] * plays_with_blinds(new)
    for place, name in without_blinds(new).items():
        now, before = (price_of(variant_for(s, name), s.currency).words for s in (new, old))
        lines += [told(f"Stakes in {place}", now, before)] * (now != before)
    return lines


def new_game(old: Settings, new: Settings) -> list[str]:
    """In a mix, `game` is only where it begins."""
    is_mix = "none" not in (old.rotation, new.rotation)
    return [told("First game", titles(new.game), titles(old.game))] * is_mix


def new_list(old: Settings, new: Settings) -> list[str]:
    """The old list is no news, and a long one would fill the screen."""
    if len(new.games) <= MOST_NAMED:
        return [f"Games: {titles(*new.games)}."]
    return [f"Games: a new list of {len(new.games)}."]


def new_start(old: Settings, new: Settings) -> list[str]:
    """Only a page knows its reader's time zone."""
    return ["There is a new start time." if new.starts_at else "The host will start the game."]


RETOLD = {
    "Blinds": new_stakes,
    "Game": new_game,
    "Games": new_list,
    "Structure": lambda old, new: ["The levels have changed."],
    "Start": new_start,
}
