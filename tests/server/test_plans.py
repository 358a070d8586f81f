"""The route that plans a tournament for the host's form."""

import msgspec

from homegame import plan_tournament


async def ask(session, room, **wish):
    async with session.post(f"{room.url}/api/plan", json=wish) as response:
        return response.status, await response.json()


async def test_the_page_is_given_the_librarys_plan_or_a_refusal_at_its_field(session, room):
    status, answer = await ask(
        session,
        room,
        entrants=14,
        minutes=180,
        settings={"stack": 5000, "seats": 4},
        keep=["stack"],
    )
    wanted = plan_tournament(14, 180, stack=5000)
    assert (status, msgspec.convert(answer["plan"], type(wanted))) == (200, wanted)
    assert {"stack", "seats"} & set(answer["chosen"]) == {"seats"}
    assert answer["antes"]["big blind"] == [level["big_blind"] for level in answer["ladder"]]

    for wish, field in [
        ({"entrants": 2**62}, "entrants"),
        ({"entrants": 9, "minutes": -1}, "minutes"),
        ({"entrants": 9, "minutes": 60, "settings": {"game": "snap"}}, "game"),
        ({"entrants": 9, "minutes": 60, "settings": {"stack": 0}, "keep": ["stack"]}, "stack"),
        ({"entrants": 9, "minutes": 60, "settings": {"stack": 1}, "keep": ["stack"]}, "stack"),
        ({"entrants": 9, "minutes": 60, "settings": {"seats": 0}, "keep": ["seats"]}, "seats"),
        ({"entrants": 9, "settings": {"levels": [{"small_blind": 0, "big_blind": 0}]}}, "levels.1"),
        ({"entrants": "many"}, None),
    ]:
        status, refusal = await ask(session, room, **wish)
        assert (status, refusal.get("field")) == (400, field)
