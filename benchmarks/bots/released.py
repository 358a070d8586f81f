"""The bots of the first release, to play against today's: `released("hard")` is an entrant.

The release is taken from git and built on first use, unless HOMEGAME_RELEASED names a built copy.
"""

import io
import os
import subprocess
import sys
import tarfile
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from homegame import Move
from homegame.bots.families import family_of
from homegame.bots.families.draw import DrawFamily
from homegame.bots.games import carried_into
from homegame.rules.records import FORCED_BETS

COMMIT = "6fc42a4"
ROOT = Path(__file__).parents[2]


def released(level):
    return partial(Released, level)


def built_copy():
    if given := os.environ.get("HOMEGAME_RELEASED"):
        return Path(given)
    folder = Path(os.environ.get("HOMEGAME_BENCH_WORK", ROOT / "build/bench-bots")) / COMMIT
    if not (folder / "built").exists():
        print(f"Building commit {COMMIT} in {folder}", file=sys.stderr)
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        build = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        subprocess.run(build, cwd=folder, check=True)
        (folder / "built").touch()
    return folder


def _take_modules():
    names = [name for name in sys.modules if name.partition(".")[0] == "homegame"]
    return {name: sys.modules.pop(name) for name in names}


@cache
def package():
    """The release has today's name, so today's modules stand aside while it is imported."""
    source = built_copy() / "src"
    if not (source / "homegame").is_dir():
        raise FileNotFoundError(f"there is no copy of homegame in {source}")
    ours = _take_modules()
    sys.path.insert(0, str(source))
    try:
        import_module("homegame.bots")
        return sys.modules["homegame"]
    finally:
        sys.path.remove(str(source))
        _take_modules()
        sys.modules.update(ours)


@cache
def _game(game):
    family = family_of(game)
    if family is None:
        raise ValueError(f"the release does not play {game.title}")
    kind = package().Draw if isinstance(family, DrawFamily) else package().Holdem
    return kind(**{name: getattr(game, name) for name in _settings(kind)})


def _settings(kind):
    shared = ("blinds", "betting", "ante", "min_bet", "cap", "cap_lifted", "straddle", "bomb_pot")
    return (*shared, *(("carry", "pass_out") if kind is package().Draw else ("big_blind_ante",)))


def retell(view):
    """The same view, on the release's engine."""
    old, log, dealt = package(), view.log, view.dealt
    posts = [old.Post(e.kind, e.seat, e.amount) for e in log if e.kind in FORCED_BETS]
    carried = carried_into(view)
    hand = old.Hand(
        _game(view.game), view.starting_stacks, posts=posts, carried=carried, manual=True
    )
    size = view.game.hole_cards
    for seat in range(view.players):
        hand.deal_hole(seat, dealt[:size] if seat == view.seat else [None] * size)
    for event in log:
        if event.kind == "fold":
            hand.fold()
        elif event.kind in ("check", "call"):
            hand.check_or_call()
        elif event.kind in ("bet", "raise"):
            hand.raise_to(event.amount)
        elif event.kind == "board":
            hand.deal_board(event.cards)
        elif event.kind == "discard":
            own, hidden = event.seat == view.seat, [None] * event.amount
            hand.discard(view.discards if own else hidden)
            if event.amount:
                hand.deal_hole(event.seat, dealt[size:] if own else hidden)
    return hand.view(view.seat)


class Released:
    def __init__(self, level, seed=None):
        self.bot = package().bots.make_bot(level, seed)

    def act(self, view):
        move = self.bot.act(retell(view))
        return Move(move.kind, move.amount, move.cards)
