"""Statistics in the room: from the cards that each reader may see, and bounded."""

import io
import json
import random
import zipfile
from collections import Counter

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from homegame import equity, stats
from homegame.club.commands import Merge
from homegame.events import commands as c
from homegame.events.settings import Settings
from homegame.history import write_hands
from homegame.server import imports, statistics, statistics_api, uploads
from homegame.server.context import ROOM
from homegame.table import shuffling
from homegame.table.old_hands import decode_hand
from homegame.table.past import Reader, encode_hand
from homegame.table.text import Refused
from tests.server.browsers import check_down, game_of, refused
from tests.server.club import new_club
from tests.server.test_nothing_leaked_by_a_vouch import fold_round
from tests.server.uploads import worker_inside, zipped  # noqa: F401
from tests.statistics.hands import an_evening
from tests.table.night import Night

NAME, NET, ADJUSTED, CARDS, START = 0, 7, 8, 10, 11


async def counted(tab):
    answers, first = [], 1
    while first:
        answers.append(await tab.get(f"/statistics/from/{first}"))
        first = answers[-1]["next"]
    return answers


def known_cards(answers):
    """Each hand and name whose cards are told."""
    return {
        (hand["place"], answer["names"][seat[NAME]])
        for answer in answers
        for hand in answer["hands"]
        for seat in hand["seats"]
        if seat[CARDS] or seat[START]
    }


def with_other_cards(hand, may_see):
    """The stored hand, if each card that is hidden from a reader had been the next one up."""
    record, seen = hand.record, hand.record.seen_by(may_see)

    def changed(by_seat):
        return [
            cards if seat == may_see else [(card + 4) % 52 for card in cards]
            for seat, cards in enumerate(by_seat)
        ]

    other = replace(record, **{n: changed(getattr(record, n)) for n in ("holes", "dealt")})
    assert (other != record, other.seen_by(may_see) == seen) == (True, True)
    return encode_hand(replace(hand, record=other))


async def test_nothing_is_worked_out_from_a_card_that_the_reader_may_not_see(
    inside, browser, monkeypatch
):
    monkeypatch.setattr(shuffling, "SEED_SECONDS", 0.05)
    monkeypatch.setattr(statistics_api, "HANDS_PER_PAGE", 3)
    host, gone, third = await game_of(browser, "ABC")
    watching, vouched = [await browser.another().open(host.id) for _ in range(2)]
    await fold_round([host, gone, third])
    await check_down([host, gone, third])
    await gone.leave(host)
    await vouched.vouched_as("B", host)
    for _ in range(3):
        await fold_round([host, vouched, third])

    store = inside.app[ROOM].store
    hands = [decode_hand(hand) for hand in await store.hands(host.id, 1, 5)]
    shown = {(2, hands[1].record.names[e.seat]) for e in hands[1].record.events if e.kind == "show"}
    readers = {
        watching: set(),
        third: {(number, "C") for number in range(1, 6)},
        vouched: {(4, "B"), (5, "B")},  # the third hand was dealt before the vouch
    }
    for tab, own in readers.items():
        answers = await counted(tab)
        assert [hand["place"] for each in answers for hand in each["hands"]] == [1, 2, 3, 4, 5]
        assert known_cards(answers) == shown | own

        seats = {n: hands[n - 1].record.names.index(name) for n, name in own}
        others = [with_other_cards(hand, seats.get(hand.number)) for hand in hands]

        async def other_hands(table, first, last, player, others=others):
            return others[first - 1 : last]

        with monkeypatch.context() as patch:
            patch.setattr(store, "hands", other_hands)
            assert await counted(tab) == answers


def night_counted(night, reader=None):
    stored = [encode_hand(hand) for hand in night.hands.values()]
    return json.loads(statistics.count_night(stored, None, reader or Reader(), "1", Settings(), {}))


def test_an_all_in_is_adjusted_alike_for_a_player_who_folded_an_out():
    night = Night(3).deal("Ah Qs As Kh Qd Ad 5c 2c7d9s 5d Ac 5h 3s").play("f all c").finish()
    answers = [night_counted(night, Reader(player)) for player in (None, 1, 2, 3)]
    adjusted = [[seat[ADJUSTED] for seat in answer["hands"][0]["seats"]] for answer in answers]
    wanted = [pytest.approx(4000 * share - 2000) for share in equity(["AhKh", "QsQd"]).shares]
    assert adjusted == [[*wanted, None]] * 4


@pytest.mark.parametrize("game", ["nlhe", "plo8", "crazy-pineapple", "draw"])
def test_the_ledger_has_the_figures_of_the_nights_hands(game):
    rng, night = random.Random(1), Night(5, game=game)
    for _ in range(25):
        night.deal()
        while not night.live.result:
            if not night.live.turn:
                night.tick()
            elif night.hand.drawing:
                night.play(f"d{night.hand.to_throw}")
            else:
                moves = ["c"] * 5 + ["f"] * 2 * night.hand.can_fold
                night.play(rng.choice(moves + ["all"] * bool(night.hand.min_raise_to)))
        for name in "ABCDE":
            if not night[name].stack:
                night.do(name, c.Rebuy(night[name].bought))
    found = stats(hand.record for hand in night.hands.values()).players
    for name, figures in found.items():
        own = night[name].stats
        assert (own.hands, own.hands - own.unasked) == (figures.hands, figures.vpip.chances)
        assert (own.vpip, own.raised_first_round) == (figures.vpip.times, figures.pfr.times)
        at_showdown = figures.won_at_showdown
        assert (own.showdowns_won, own.showdowns) == (at_showdown.times, at_showdown.chances)
        assert own.luck == pytest.approx(figures.net - figures.adjusted_net, abs=0.01)
    assert any(night[name].stats.luck for name in found) == (game != "draw")


def test_slow_work_stops_and_says_where(monkeypatch):
    monkeypatch.setattr(statistics, "SECONDS_FOR_A_NIGHT", -1)
    monkeypatch.setattr(statistics, "SECONDS_FOR_FILES", -1)
    answer = night_counted(Night(2).deal().finish().deal().finish())
    assert (len(answer["hands"]), answer["next"]) == (1, 2)
    answer = json.loads(statistics.count_files([FILE]))
    assert (answer["hands"], answer["problems"]) == ([], [[0, statistics.TOO_SLOW]])


FILE = "".join(write_hands(an_evening(3), "pokerstars")).encode()


def test_a_zip_is_read_as_its_histories_end_to_end():
    hands = list(write_hands(an_evening(3), "pokerstars"))
    archive = zipped({"b/2.txt": hands[2], "a/1.txt": hands[0] + hands[1], "notes.txt": "Milk"})
    assert statistics.count_files([archive]) == statistics.count_files([FILE])
    assert statistics.stories_at(archive, [0, 2], b"") == statistics.stories_at(FILE, [0, 2], b"")
    assert imports.open_file(archive) == imports.open_file(FILE)
    opened = json.loads(imports.open_file(zipped({"1.txt": hands[0], "2.txt": hands[1][:200]})))
    assert opened["problems"][0].startswith("2.txt: ")


@pytest.mark.parametrize(
    ("archive", "reason"),
    [
        (zipped({"hands.txt": FILE})[:-30], "damaged"),
        (zipped({"hands.txt": FILE * 100}), "holds more than"),
        (zipped({"hands.txt": FILE}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"xl/workbook.xml": "<a/>"}), "spreadsheet"),
    ],
    ids=range(4),
)
def test_a_zip_that_is_not_read_says_why_and_spoils_no_other_file(archive, reason, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_UNPACKED_BYTES", 99 * len(FILE))
    with pytest.raises(Refused, match=reason):
        imports.open_file(archive)
    answer = json.loads(statistics.count_files([archive, FILE]))
    ((source, problem),) = answer["problems"]
    assert (source, reason in problem, len(answer["hands"])) == (0, True, 3)


@pytest.mark.usefixtures("worker_inside")
@pytest.mark.parametrize(
    ("path", "data", "reason"),
    [
        ("?sizes=1,2", FILE, "do not add up"),
        ("?sizes=-1", FILE, "cannot be read"),
        ("", b" " * 4_000_001, "up to 4 MB"),
        ("/stories", FILE, "cannot be read"),
        ("/stories?places=3", FILE, "no longer in its file"),
        ("/stories?places=0", b"Milk", "no longer in its file"),
    ],
    ids=range(6),
)
async def test_a_bad_request_is_told_why(inside, session, path, data, reason):
    async with session.post(f"{inside.url}/api/statistics{path}", data=io.BytesIO(data)) as answer:
        assert (answer.status, reason in (await answer.json())["reason"]) == (400, True)


async def test_a_season_goes_by_members_and_adds_up_to_its_standings(inside, session, browser):
    club = await new_club(session, inside.url)
    first, _, _ = await club.play("Ann", "Bo")
    second, _, _ = await club.play("Ann", "Robert")
    ids = await club.ids()
    await club.call("", to_builtins(Merge(ids["Robert"], ids["Bo"])))
    standings = await club.column("cash")
    await club.enter({"Ann": 5, "Cy": -5})
    await club.seat("Ann", "Di")
    assert await club.call("seasons/0/tables") == {"tables": [first, second], "elsewhere": 1}
    nets = Counter()
    for table in first, second:
        answer = await club.call(f"nights/{table}/statistics/from/1", by="Stranger")
        assert {hand["hero"] for hand in answer["hands"]} == {None}
        for seat in (seat for hand in answer["hands"] for seat in hand["seats"]):
            nets[answer["names"][seat[NAME]]] += seat[NET]
    assert (len(nets), {name: {"€": net} for name, net in nets.items()}) == (2, standings)

    await club.ask("newseason", title="Spring", after=1)
    assert await club.call("seasons/2/tables") == {"tables": [], "elsewhere": 0}
    with refused("no longer in the club"):
        await club.call(f"nights/{(await browser.host()).id}/statistics/from/1")
