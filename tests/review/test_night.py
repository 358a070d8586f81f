"""The costliest decisions of a night, from the library and from the command."""

import json

import pytest

from homegame import Hand, game, read_hands
from homegame.history import record_of, write_hands
from homegame.review import SeatedHand, review_night
from tests.commands import homegame
from tests.review.hands import played

BEFORE = "100 c c Ks7d2c c c c 9h c c f 4d c"


def hopeless_call(bet, number, **facts):
    facts = {"number": str(number), **facts}
    return played(["5c3d", "8s8h", "3c3h"], f"{BEFORE} {bet} c", facts=facts)


NIGHT = [hopeless_call(bet, nth) for nth, bet in enumerate([200, 600, 300, 150, 400, 250, 500])]


def test_the_five_costliest_come_first():
    review = review_night(NIGHT, time_limit=0)
    assert [(each.hand, each.number) for each in review.costliest] == [
        (nth, str(nth)) for nth in (1, 6, 4, 2, 5)
    ]
    assert (review.hands, review.solved, review.stopped) == (7, 0, "time")
    assert "7 rivers" in review.notes[0]


def test_what_was_estimated_is_checked_by_the_solver():
    review = review_night(NIGHT[:2], count=1, threads=1)
    assert (review.solved, review.unsolved, review.stopped) == (2, 0, "")
    assert [each.decision.basis for each in review.costliest] == ["solver"]


def test_a_pot_too_small_to_be_listed_is_not_solved():
    small = played(["QsQh", "8s8h"], "c c Ks7d2c c c 9h c c 4d c c")
    review = review_night([NIGHT[1], small], count=1, threads=1)
    assert (review.solved, review.unsolved, review.stopped) == (2, 2, "")
    assert review.notes == ["Too small to change the list, and not solved: 2 streets."]


def test_unfinished_hands_and_those_of_nobody_are_passed_over():
    unfinished = record_of(Hand(game("nlhe"), [50, 50]).view(0))
    nobodys = played(["5c3d", "8s8h"], "f", hero=None)
    review = review_night([unfinished, nobodys, SeatedHand(NIGHT[0], 0)], time_limit=0)
    assert (review.hands, review.costliest[0].hand) == (1, 2)
    assert review_night([]).summary == "You made 0 decisions in 0 hands."


def test_cents_and_whole_dollars_are_compared_as_money():
    cents = hopeless_call(600, 1, currency="$", decimals=2)
    review = review_night([cents, hopeless_call(200, 2, currency="$")], time_limit=0)
    assert review.costliest[0].number == "2"


def test_money_with_no_symbol_is_not_compared_with_chips():
    money = hopeless_call(600, 1, decimals=2, venue="PokerStars")
    review = review_night([money, hopeless_call(200, 2)], time_limit=0)
    assert review.costliest[0].number == "1"


def test_an_interruption_gives_the_list_so_far():
    def interrupt(progress):
        if progress.doing.startswith("Solving"):
            raise KeyboardInterrupt

    review = review_night(NIGHT, progress=interrupt)
    assert (review.stopped, review.solved, len(review.costliest)) == ("interrupt", 0, 5)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "night.phhs"
    path.write_text("".join(write_hands(NIGHT[:3], "phh")), "utf-8")
    return path


def test_the_command_lists_a_night_in_words(cli, file):
    text = " ".join(cli("review", file, "--player", "ann", "--time-limit", 0).stdout.split())
    assert text.startswith("Ann: You made 15 decisions in 3 hands.")
    assert "you had five-three, with no pair. Bob bet 600 into 300. You called 600. Folding" in text
    assert "This is only an estimate." in text


def test_the_command_goes_through_one_hand_with_a_given_range(cli, file):
    given = ["--hand", "#1", "--range", "Bob@river=AA", "--prizes", "$65, $35"]
    report = json.loads(cli("review", file, "--player", "Ann", *given, "--json").stdout)
    last = report["decisions"][-1]
    assert (last["to_call"], last["ranges"][1]["text"], last["equity"]) == (600, "AA", 0)
    assert last["icm"]["needed"] > last["needed"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--player", "Zed"], "nobody here is called Zed. The players are Ann, Bob, Cy"),
        (["--hand", "99"], "no finished hand 99"),
        (["--player", "Ann", "--range", "Bob=AA"], "choose it with --hand"),
        (["--prizes", "1,000,600"], "--prizes takes amounts"),
    ],
)
def test_the_command_names_what_is_wrong(file, arguments, cause):
    result = homegame("review", file, *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_pluribus_makes_few_and_small_mistakes(corpus):
    records = [each.record for each in read_hands(corpus / "phh/pluribus/pluribus-01.phhs")][:80]
    hands = [SeatedHand(record, record.players.index("Pluribus")) for record in records]
    review = review_night(hands, count=80, time_limit=0)
    costs = [each.decision.cost for each in review.costliest if each.decision.verdict == "mistake"]
    assert review.mistakes <= 0.03 * review.judged
    assert sum(costs) / 100 < 0.1 * review.hands
