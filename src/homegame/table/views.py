"""What one person is sent. It is built from the public parts of a table and his own cards."""

from typing import Literal

from msgspec import Struct
from msgspec.json import encode

from homegame.table import house, readiness, tournament, vouching
from homegame.table.awards import beaten_by
from homegame.table.fair.pack import PublicPack
from homegame.table.house import House
from homegame.table.lobby import Lobby, Note
from homegame.table.offers import Claimant, May
from homegame.table.shuffling import open_pack
from homegame.table.state import Fate, State
from homegame.table.story import Deal, Holding, Play


class You(Struct):
    player: int | None
    holding: Holding | None = None
    ahead: Literal["check/fold", "call"] | None = None
    beaten: str = ""  # the card that his mucked hand lost by, to one of the same name
    fate: Fate | None = None  # what became of this browser's request, or of its seat
    claim: Claimant | None = None  # his own, while it waits
    vouched: bool = False


class Waiting(Struct, frozen=True):
    """What the next hand waits for, and until when on the table's clock."""

    on: Literal["", "start", "players", "person", "choice", "rebuy", "approval"]
    until: float | None = None


class Refusal(Struct, frozen=True):
    reason: str
    field: str | None = None
    ref: int | None = None
    name_taken: bool = False


class Update(Struct, omit_defaults=True):
    """A message to a browser. A part that has not changed since the last one is left out."""

    clock: float | None = None
    lobby: Lobby | None = None
    shuffle: PublicPack | None = None
    deal: Deal | None = None
    packs: list[PublicPack] | None = None
    play: Play | None = None
    house: House | None = None
    waiting: Waiting | None = None
    you: You | None = None
    may: May | None = None
    notes: list[Note] = []
    done: list[int] = []
    refused: Refusal | None = None
    trouble: str | None = None


def you(state: State, key: str) -> You:
    own = You(state.keys.get(key), vouched=key in state.vouched and key in state.keys)
    if key in state.fates:
        own.fate = fate_of(state, key)
    if key in state.claims and (claim := vouching.open_claims(state).get(key)):
        own.claim = Claimant(claim.number, claim.player)
    live, seat = state.live, state.seat_seen(key)
    if live and seat is not None:
        own.holding = live.holdings[seat]
        own.ahead = live.ahead[seat][0] if seat in live.ahead else None
        if (
            live.result
            and live.result.made
            and any(row[:2] == ("muck", seat) for row in live.events)
        ):
            own.beaten = beaten_by(live.hand.game, live.log, live.play(), own.holding)
    return own


def fate_of(state: State, key: str) -> Fate | None:
    """To someone who plays on, a declined top-up is soon old news."""
    (fate, hand), player = state.fates[key], state.lobby.players.get(state.keys.get(key, 0))
    return None if player and player.stack and state.lobby.hands > hand + 1 else fate


def waiting(state: State) -> Waiting:
    lobby = state.lobby
    if lobby.status != "playing" or state.in_play():
        return Waiting("start" if lobby.status == "open" else "")
    if state.stage == "choosing":
        return Waiting("choice", state.due)
    if state.stage != "waiting" or (readiness.can_deal(state) and not tournament.is_decided(lobby)):
        return Waiting("")
    if tournament.is_decided(lobby):
        return Waiting("approval") if state.due is None else Waiting("rebuy", state.due)
    return Waiting("players" if len(readiness.ready_players(state)) < 2 else "person")


class Parts:
    """Encodes each public part once for everyone, and the large ones only when they change."""

    def __init__(self) -> None:
        self.parts: dict[str, bytes] = {}
        self._versions: dict[str, object] = {}

    def refresh(self, state: State, only_moves: bool) -> list[bytes]:
        """Return the parts that have changed, each as a JSON member with its comma."""
        live, pack = state.live, open_pack(state)
        fresh: dict[str, object] = {}
        if not (only_moves and self.parts):
            fresh = {"lobby": state.lobby, "waiting": waiting(state)}
            at_hand = house.at_hand(state)
            if self._is_new("house", house.version_of(state.lobby, *at_hand)):
                fresh["house"] = house.house_of(state.lobby, *at_hand)
        if self._is_new("shuffle", (pack.id, pack.sealed)):
            fresh["shuffle"] = pack.before_the_deal()
        if live:
            fresh["play"] = live.play()
            if self._is_new("deal", live.deal.number):
                fresh["deal"] = live.deal
            if self._is_new("packs", live.packs[-1].id):
                fresh["packs"] = [dealt.after_the_deal() for dealt in live.packs]

        changed = []
        for name, part in fresh.items():
            encoded = member(name, part)
            if encoded != self.parts.get(name):
                self.parts[name] = encoded
                changed.append(encoded)
        return changed

    def own_parts_changed(self, state: State, only_moves: bool) -> bool:
        """Whether `you` may have changed for anyone since this was last asked."""
        live = state.live
        return self._is_new("you", live and (live.holdings, dict(live.ahead))) or not only_moves

    def _is_new(self, name: str, version: object) -> bool:
        is_new = self._versions.get(name) != version
        self._versions[name] = version
        return is_new


def member(name: str, part: object) -> bytes:
    return b',"%b":%b' % (name.encode(), encode(part))
