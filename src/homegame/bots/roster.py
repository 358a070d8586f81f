"""Making a bot, from its name or from whatever else a caller gives for one."""

import os
import sys
from collections.abc import Callable
from copy import deepcopy
from importlib import import_module
from inspect import signature
from pathlib import Path

from homegame.bots.base import Bot
from homegame.bots.easy import Easy
from homegame.bots.expert import Expert
from homegame.bots.hard import Hard
from homegame.bots.medium import Medium
from homegame.bots.simple import Caller, Raiser, Random

AnyBot = str | Bot | Callable[..., Bot]
"""A name for `make_bot`, a class or function that makes a bot, or a bot to be copied."""

LEVELS = ("easy", "medium", "hard", "expert")
BUILT_IN: dict[str, Callable[[int | None], Bot]] = {
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    "expert": Expert,
    "caller": Caller,
    "raiser": Raiser,
    "random": Random,
}


def _construct(maker: Callable[..., object], seed: int | None) -> object:
    """Call a bot's class, and give it the seed if it takes one."""
    try:
        takes_seed = "seed" in signature(maker).parameters
    except ValueError:  # a compiled class may not say
        takes_seed = False
    return maker(seed=seed) if takes_seed else maker()


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot, or `module:Class` or `module:bot` from the path or the working directory."""
    if name in BUILT_IN:
        return BUILT_IN[name](seed)
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise ValueError(f"a bot is one of {', '.join(BUILT_IN)} or module:Class, not {name!r}")
    if module.endswith(".py") or "/" in module:
        wanted = f"{Path(module.removesuffix('.py')).name}:{attribute}"
        raise ValueError(f"name a module, not a file: {wanted}, from the folder that holds it")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        found = getattr(import_module(module), attribute)
        is_made = isinstance(found, Bot) and not isinstance(found, type)
        bot = deepcopy(found) if is_made else _construct(found, seed)
    except Exception as error:
        raise ValueError(f"cannot make the bot {name}: {type(error).__name__}: {error}") from error
    if not isinstance(bot, Bot):
        raise ValueError(f"the bot {name} has no method act(view)")
    return bot


def summon(entrant: AnyBot, seed: int) -> Bot:
    if isinstance(entrant, str):
        return make_bot(entrant, seed)
    if not isinstance(entrant, type) and isinstance(entrant, Bot):
        return deepcopy(entrant)
    bot = _construct(entrant, seed) if callable(entrant) else entrant
    if not isinstance(bot, Bot):
        raise ValueError(f"the bot {entrant!r} has no method act(view)")
    return bot
