"""In the games beyond hold'em and draw too, the screen says what happened."""

import random

from msgspec import to_builtins
from playwright.sync_api import expect

from homegame.deck.notation import RANK_NAMES
from homegame.events import commands as c
from homegame.history import write_hands
from homegame.rules import GAMES
from homegame.table.past import Reader
from tests.browser.crowded_hands import TWO_BOARDS, play_to
from tests.browser.looks import look
from tests.browser.modules import load
from tests.browser.people import SMALLEST
from tests.browser.staging import Stage, first_night, update_of
from tests.browser.test_replays_and_odds import drop, front_page
from tests.browser.test_what_is_shown import cards_of, short_stack_all_in, show, winners
from tests.table.night import Night

MOMENTS = """([story, counts]) => counts.map((count) => {
    const { seats, boards, pot } = module.sceneOf(story, count ?? Infinity);
    const [own] = story.holdings.filter(({ seat }) => seat === story.seat);
    const hole = module.holeAt(own, seats[own.seat], module.sceneOf(story).seats[own.seat]);
    const [stacks, sizes] = [seats.map(({ stack }) => stack), seats.map(({ size }) => size)];
    return { stacks, sizes, boards, pot, hole: hole.toSorted((a, b) => a - b) };
})"""


def named(cards):
    suits = "clubs", "diamonds", "hearts", "spades"
    return {f"{RANK_NAMES[card // 4].capitalize()} of {suits[card % 4]}" for card in cards}


def names_of(cards):
    return set(cards.evaluate_all("all => all.map((card) => card.ariaLabel)"))


def move_at_random(night, rng):
    hand = night.hand
    if hand.drawing:
        hole = hand.hole(hand.actor)
        night.act("discard", cards=rng.sample(hole, hand.to_throw or rng.randint(0, len(hole))))
    elif hand.min_raise_to and rng.random() < 0.15:
        night.act("raise", hand.min_raise_to)
    else:
        night.play("f" if hand.to_call and hand.can_fold and rng.random() < 0.1 else "c")


def test_every_step_of_a_replay_has_the_chips_and_cards_that_the_engine_had(person):
    load(page := person("A").page, "felt/scene.ts")
    for seed, game in enumerate(GAMES):
        night, rng, truth = Night(7, seed, game=game).deal(), random.Random(seed), {}
        hand = night.hand
        while not night.live.result:
            if not night.live.turn:
                night.tick()
                continue
            truth[len(hand.log)] = {
                "stacks": list(hand.stacks),
                "sizes": [len(hand.hole(seat)) for seat in range(7)],
                "boards": [list(board) for board in hand.boards],
                "pot": hand.pot,
                "hole": sorted(hand.hole(night.dealt.index("A"))),
            }
            move_at_random(night, rng)
        story = to_builtins(night.hands[1].seen_by(Reader(night["A"].id)))
        *moments, end = page.evaluate(MOMENTS, [story, [*truth, None]])
        assert moments == list(truth.values()), game
        assert end["stacks"] == list(hand.stacks), game


def test_each_half_lights_the_two_and_the_three_that_won_it(person, room):
    night = first_night(
        lambda n: Night(3, n, game="plo8").deal().play("c c").finish(),
        lambda n: winners(n) == ["B", "C"],
    )
    rows, (high, low) = show(ann := person("A"), room, night), night.shown.awards
    expect(rows).to_have_text(
        [f"The Pot, high B wins 30 {high.hand}", f"The Pot, low C wins 30 {low.hand}"]
    )
    look(ann, "hi-lo")
    for award, winner, light in (high, "B", ".lit:not(.low)"), (low, "C", ".lit.low"):
        ann.press(f"The {award.title}")
        assert names_of(ann.page.locator(".card.lit")) == named(award.winners[0].cards)
        assert (cards_of(ann, winner, light).count(), cards_of(ann, "Board", light).count()) == (
            2,
            3,
        )


def test_a_high_that_takes_all_says_that_there_was_no_low(person, room):
    night = first_night(
        lambda n: Night(2, n, game="stud8").deal().play("c c").finish(),
        lambda n: winners(n) == ["B"],
    )
    expect(show(ann := person("A"), room, night)).to_contain_text("; no low")
    assert [cards_of(ann, "B", look).count() for look in (".lit", ".spare")] == [5, 2]
    look(ann, "no-low")


def test_two_boards_are_dealt_named_and_hunted_side_by_side(person, room):
    night = Night(3, game="plo8", rabbit_hunt=True, **TWO_BOARDS).deal().finish().deal()
    (stage := Stage(ann := person("A"), room.url)).show(update_of(night, "A"))
    boards = ann.page.locator(".board")
    assert [names_of(board.locator(".card")) for board in boards.all()] == [
        named(board) for board in night.hand.boards
    ]
    expect(ann.page.locator(".made")).to_contain_text(" / ")
    look(ann, "bomb-pot")
    night.play("20 f f").do("A", c.Rabbit(2))
    stage.show(update_of(night, "A"))
    assert [names_of(board.locator(".rabbit")) for board in boards.all()] == [
        named(night.live.result.rabbit),
        named(night.live.result.second_rabbit),
    ]


def test_a_folded_stud_hand_is_gone_and_a_shared_card_says_so(person, room):
    night = Night(8, game="stud").deal()
    play_to(night, 4)
    (stage := Stage(ann := person("A"), room.url)).show(update_of(night, "A"))
    assert names_of(cards_of(ann, "Board")) == named(night.hand.board) != set()
    ann.sees("Shared by all")
    look(ann, "shared-card")
    night.play("all")
    while night.actor == "A":
        night.play("c")
    assert cards_of(ann, folder := night.actor, ":not(.back)").count() == 4
    stage.show(update_of(night.play("f"), "A"))
    assert cards_of(ann, folder).count() == 0


def test_an_open_pair_offers_two_bets_and_nothing_between(person, room):
    night = first_night(
        lambda n: play_to(Night(2, n, game="stud", open_pair=True).deal(), 1),
        lambda n: n.hand.max_raise_to == 40,
    )
    show(ann := person("A"), room, night, night.actor)
    expect(ann.button("Bet")).to_have_text("Bet 20")
    ann.press("Big")
    expect(ann.button("Bet")).to_have_text("Bet 40")
    expect(ann.page.get_by_role("slider")).to_have_count(0)
    look(ann, "open-pair")


def test_chances_that_are_being_worked_out_keep_their_places(person, room):
    update = update_of(short_stack_all_in(0), "A")
    (stage := Stage(ann := person("A"), room.url)).show(update)
    rows = ann.page.get_by_role("list", name="Chances").get_by_role("listitem")
    tops = [row.bounding_box()["y"] for row in rows.all()]
    stage.show(update | {"play": update["play"] | {"odds": None, "side_odds": []}})
    expect(rows).to_have_text(["Main pot 300 B …% C …% You …%", "Side pot 3,800 C …% You …%"])
    assert [row.bounding_box()["y"] for row in rows.all()] == tops
    expect(ann.page.locator(".tag")).to_have_text(["…% · …%", "…%", "…% · …%"])


def test_a_file_of_stud_is_listed_by_its_game_and_dealt_a_street_at_a_step(person, room):
    stud = play_to(Night(7, game="stud8").deal(), 4).finish()
    nights = stud, Night(7, game="plo6").deal().finish()
    records = [night.hands[1].record_for(Reader(night["A"].id)) for night in nights]
    ann = front_page(person("A", SMALLEST), room)
    drop(ann, "".join(write_hands(records, "pokerstars")))
    expect(ann.button("#1")).to_contain_text(["Stud hi-lo", "Six-card Omaha"])
    look(ann, "mixed-list")

    ann.button("#1").first.click()
    told, dealt = ann.page.locator(".told"), stud.hand.hole(stud.dealt.index("A"))
    own, other = cards_of(ann, "A"), cards_of(ann, "B", ":not(.back)")
    expect(told).to_contain_text("Third street")
    assert (names_of(own), other.count()) == (named(dealt[:3]), 1)
    ann.press("Step forward")
    expect(told).to_contain_text("brings in for")
    ann.press(*["Step forward"] * 7)
    expect(told).to_contain_text("Fourth street")
    assert (names_of(own), other.count()) == (named(dealt[:4]), 2)
    look(ann, "stud-replay")
    ann.press("To the result")
    expect(own).to_have_count(7)
    look(ann, "stud-replay-result")


def test_short_decks_only_blind_is_logged_as_the_buttons(person, room):
    ann = person("Ann")
    Stage(ann, room.url).show(update_of(Night(3, game="short-deck").deal(), "A"))
    expect(ann.page.locator(".hand-log")).to_contain_text("posts the button's blind, 20")
