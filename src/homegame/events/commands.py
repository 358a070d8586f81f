"""Everything that a person can ask of an event. docs/protocol.md describes each."""

from typing import Annotated

from msgspec import Meta

from homegame.events.settings import Settings
from homegame.table.commands import Act as Act
from homegame.table.commands import Ahead as Ahead
from homegame.table.commands import BotLevel as BotLevel
from homegame.table.commands import Choose as Choose
from homegame.table.commands import Command as Command
from homegame.table.commands import Prefer as Prefer
from homegame.table.commands import Promise as Promise
from homegame.table.commands import Rabbit as Rabbit
from homegame.table.commands import Seed as Seed
from homegame.table.commands import Show as Show
from homegame.table.commands import act as act

Secret = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22,64}\Z")]


class Sit(Command, frozen=True):
    name: str
    seat: int | None = None
    amount: int | None = None


class Leave(Command, frozen=True):
    pass


class SitOut(Command, frozen=True):
    out: bool


class Rebuy(Command, frozen=True):
    """`bought` is the player's total so far, so that a repeat is refused."""

    bought: int
    amount: int | None = None


class AddOn(Command, frozen=True):
    pass


class ProposeDeal(Command, frozen=True):
    pass


class AnswerDeal(Command, frozen=True):
    """`offer` is the number of the one that the player was shown."""

    offer: int
    agreed: bool


class Watch(Command, frozen=True):
    """Shows this page another table, unless its player is in play at one."""

    table: int


class Chat(Command, frozen=True):
    """To his own table, or the one that is named. The host's table 0 is all of them."""

    text: str
    table: int | None = None


class OfferSeat(Command, frozen=True):
    code: Secret


class TakeSeat(Command, frozen=True):
    code: Secret


class Claim(Command, frozen=True):
    """Asks to be vouched for as the player of this name. With none, withdraws that."""

    name: str | None = None


class Vouch(Command, frozen=True):
    claim: int
    approved: bool


class Keep(Command, frozen=True):
    """Whether the device that was vouched for while the player was gone keeps the seat too."""

    keep: bool


class Rename(Command, frozen=True):
    name: str


class Start(Command, frozen=True):
    pass


class Pause(Command, frozen=True):
    paused: bool


class AddTime(Command, frozen=True):
    """To a level, or to its break. `ends` is when that was shown to end, so a repeat is refused."""

    seconds: int
    ends: float


class Approve(Command, frozen=True):
    """`amount` is the request that the host was shown."""

    player: int
    amount: int
    approved: bool


class AddBot(Command, frozen=True):
    level: BotLevel = "medium"


class Remove(Command, frozen=True):
    player: int


class Adjust(Command, frozen=True):
    """`adjustments` is how many the player has had, so that a repeat is refused."""

    player: int
    amount: int
    adjustments: int


class Configure(Command, frozen=True):
    settings: Settings


class HandOver(Command, frozen=True):
    player: int


class TakeOver(Command, frozen=True):
    """Become the host: in place of one who has gone, or again. From the host, it answers a call."""


class CallHost(Command, frozen=True):
    """A host who does not answer is gone, though his page is open."""


class End(Command, frozen=True):
    pass
