"""The socket's message handler, given whatever Hypothesis can think of."""

import json
from types import SimpleNamespace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from homegame.events import commands as c
from homegame.events.handlers import COMMANDS
from homegame.events.parts import Parts
from homegame.events.state import PendingClaim
from homegame.server import limits
from homegame.server.sockets import obey
from tests.table.night import Night

CLAIM = 123
NUMBERS = st.integers(-1, 4) | st.sampled_from([CLAIM, 20, 40, 2000, 10**9, 2**63, -(2**70)])
JUNK = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats(allow_nan=False) | st.text(max_size=30),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def values(kind):
    """Values of the right shape, so that most messages get past the decoder."""
    match kind:
        case msgspec.inspect.StructType():
            fields = {True: {}, False: {}}
            for field in kind.fields:
                fields[field.required][field.name] = values(field.type)
            tag = {"type": st.just(kind.tag)} if kind.tag else {}
            return st.fixed_dictionaries(tag | fields[True], optional=fields[False])
        case msgspec.inspect.UnionType():
            return st.one_of(*map(values, kind.types))
        case msgspec.inspect.LiteralType():
            return st.sampled_from(kind.values)
        case msgspec.inspect.IntType():
            return NUMBERS
        case msgspec.inspect.BoolType():
            return st.booleans()
        case msgspec.inspect.StrType():
            return st.text(max_size=30) | st.sampled_from(["2", "a" * 32, "B", "C"])
        case msgspec.inspect.BytesType():
            return st.just("A" * 43 + "=")
        case msgspec.inspect.VarTupleType():
            return st.lists(st.integers(0, 51), max_size=5)
    return st.none()


SHAPED = st.one_of(*(values(msgspec.inspect.type_info(command)) for command in COMMANDS))
SPOILED = st.builds(lambda m, junk: m | {list(m)[-1]: junk}, SHAPED, JUNK)
MESSAGES = st.one_of(SHAPED, SHAPED, SHAPED, SPOILED, JUNK).map(json.dumps) | st.text(max_size=20)


async def in_no_club(*question):
    return None


def at_once(coroutine):
    with pytest.raises(StopIteration) as done:
        coroutine.send(None)
    return done.value.value


@settings(max_examples=120)
@given(
    st.sampled_from([{}, {"game": "draw"}, {"tournament": True, "rebuy_levels": 1}]),
    st.booleans(),
    st.lists(
        st.tuples(st.sampled_from("AABXX"), MESSAGES, st.sampled_from([0, 0, 40])), min_size=8
    ),
)
def test_no_message_crashes_the_table_and_a_refusal_changes_nothing(rules, is_vouched, script):
    night = Night(3, rabbit_hunt=True, **rules).deal()
    night.do("B", c.Ahead(1, 0, "check/fold"))
    night.drop("C")
    night.arrive("X")
    claim = PendingClaim(CLAIM, night["C"].id, night.now)
    night.event.decree(lambda state: state.claims.update(X=claim), night.now)
    if is_vouched:
        night.do("A", c.Vouch(CLAIM, True))
    first_deal = night.live.deal
    room = SimpleNamespace(trouble="", store=SimpleNamespace(read=in_no_club))
    hosted = SimpleNamespace(id="", command=lambda socket, order, _: night.do(socket.key, order))
    for key, text, seconds in script:
        before, hosted.state = night.event.dump(), night.state
        socket = SimpleNamespace(key=key, closing=None)
        if at_once(obey(room, hosted, socket, text, limits.Allowance(limits.CHAT))):
            assert night.event.dump() == before
        night.wait(seconds)
        night.restart()
        Parts().refresh(night.state, night.table, only_moves=False)
        assert night.you("X").holding is None or night.lobby.hands > 1
        assert night.state.reader("X").seat_among([d.player for d in first_deal.players], 1) is None
        assert sum(night.nets().values()) == 0
