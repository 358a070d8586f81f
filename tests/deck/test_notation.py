import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from homegame import card_name, card_text, cards
from homegame.deck.notation import card_list, parse_cards


@pytest.mark.parametrize(
    "text",
    [
        "AsThKd2c",
        "as th kd 2c",
        "AS, 10H, KD, 2C",
        "A♠ 10♥ K♦ 2♣",
        "A♠\ufe0f10♥\ufe0fK♦\ufe0f2♣\ufe0f",
        "A♤ T♡ K♢ 2♧",
        " [As Th]\t[Kd-2c]\n",
        "As\u00a0Th\u00a0Kd\u00a02c",
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert cards(text) == [51, 34, 45, 0]


@pytest.mark.parametrize(
    "text", ["A", "Ax", "1s", "10", "11s", "Bs", "Dh", "sA", "AsK", "??", "\0"]
)
def test_a_bad_card_is_refused(text):
    with pytest.raises(ValueError, match="is not a card"):
        cards(text)


def test_a_repeated_card_is_named():
    with pytest.raises(ValueError, match="Th appears twice"):
        cards("Th 2c 10♥")


def test_unknown_cards_may_repeat():
    assert parse_cards("??As ??") == [None, 51, None]
    assert card_text([None, 51, None]) == "??As??"


def test_every_card_reads_back():
    assert cards(card_text(range(52))) == list(range(52))


def test_cards_have_spoken_names():
    assert [card_name(card) for card in (51, 0, 33)] == [
        "Ace of spades",
        "Two of clubs",
        "Ten of diamonds",
    ]


@pytest.mark.parametrize("card", [-1, 52, 256, 2**70, 1.0, "AsKs", None, True])
def test_only_the_ints_to_51_are_cards(card):
    with pytest.raises(ValueError, match="is not a card"):
        card_list([card])


def test_cards_may_be_listed():
    assert cards(["Ah", "K♥", 0]) == [50, 46, 0]
    with pytest.raises(ValueError, match="Ah appears twice"):
        cards(["Ah", 50])


def test_numpy_ints_are_cards():
    assert card_list(np.array([51, 0], np.uint8)) == [51, 0]


@given(st.text("AKT102 ,?shx♥\ufe0f🂡"))
def test_any_text_is_read_or_refused(text):
    try:
        found = parse_cards(text)
    except ValueError:
        return
    assert parse_cards(card_text(found)) == found
