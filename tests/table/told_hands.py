"""Hands as a player is told them, honestly and not, for both of the checks of a deal."""

import random
from collections import Counter
from functools import cache

import msgspec
from msgspec.structs import replace

from homegame import GAMES, Move, game
from homegame.events import commands as c
from homegame.table.fair import curve
from homegame.table.fair.pack import PublicPack, in_dealing_order
from homegame.table.fair.places import SeatPlaces
from homegame.table.fair.rings import make_rings
from homegame.table.past import Reader
from homegame.table.story import Opening, Story
from tests.table.night import Night

ORDER_TWO = (2**255 - 20).to_bytes(32, "little")


class Told(msgspec.Struct):
    story: Story
    packs: list[PublicPack]


def told_to(night, seat):
    """A copy, as it would come through a socket. Seat None is a spectator's."""
    hand = night.hands[night.lobby.hands]
    story = hand.seen_by(Reader(None if seat is None else hand.players[seat]))
    told = Told(story, [pack.after_the_deal() for pack in hand.packs])
    return msgspec.json.decode(msgspec.json.encode(told), type=Told)


def play_out(night, rng, folding):
    while not night.live.result:
        turn = night.live.turn
        if not turn:
            night.tick()
            continue
        move = rng.choice(night.hand.legal_moves) if turn.phase == "drawing" else Move("call")
        if turn.phase == "running":
            move = Move("run", 2)
        elif turn.can_fold and rng.random() < folding:
            move = Move("fold")
        elif turn.max_raise_to and rng.random() < folding:
            move = Move("raise", turn.max_raise_to)
        night.act(move.kind, move.amount, move.cards)


def honest_hands(name, count):
    """From a full table that calls down, to a short one that folds, shoves and shows."""
    rng, seats = random.Random(name), game(name).max_players
    house = {"game": name, "run_it_twice": True, "rabbit_hunt": True}
    for nth in range(count):
        bombs = (
            {"bomb_every": 2, "bomb_boards": 2} if nth % 3 == 2 and game(name).board_cards else {}
        )
        house["buy_in"] = 60 if nth % 2 else 400
        night = Night(rng.randint(2, 4) if nth else seats, nth, **house | bombs).deal()
        if bombs:
            night.finish().deal()
        play_out(night, rng, 0.25 if nth else 0)
        number, players = night.lobby.hands, night.dealt
        if night.hand.rabbit():
            night.do("A", c.Rabbit(number))
        for seat in range(min(2, len(players))):
            hidden = set(night.hand.hole(seat)) - set(night.hand.shown[seat])
            if hidden:
                night.do(players[seat], c.Show(number, (min(hidden),)))
        yield told_to(night, rng.choice([None, *range(len(players))]))


def rarities(told):
    events, result = told.story.play.events, told.story.play.result
    second = any(tally[0] for tally in told.story.play.tallies)
    has_board = told.story.deal.form.board_cards
    return Counter(
        reshuffles=len(told.packs) > 2,
        rings=bool(told.story.play.rings),
        run_twice=second and told.story.deal.variant["boards"] == 1,
        two_rabbits=bool(result.second_rabbit),
        shared_card=not has_board and any(event[0] == "board" for event in events),
        last_card_up=any(e[0] == "deal" and e[4] == 4 and bool(e[3]) for e in events),
    )


@cache
def every_game(count):
    return [told for name in GAMES for told in honest_hands(name, count)]


CHEATS = {}


def cheat(in_python, in_the_page=None):
    """The function makes a dishonest hand. These are in what each check says of it."""

    def register(make):
        CHEATS[make.__name__] = make, in_python, in_the_page or in_python
        return make

    return register


def checked_down(players=2, seat=0, **settings):
    night = Night(players, **settings).deal()
    while not night.live.result:
        night.act("call") if night.live.turn else night.tick()
    return night, told_to(night, seat)


def opening(night, place):
    salt, card = in_dealing_order(night.live.packs)[place]
    return Opening(place, card, salt)


def first(told, kind, seat=None):
    events = told.story.play.events
    return next(
        n for n, event in enumerate(events) if event[0] == kind and seat in (None, event[1])
    )


def rewrite(told, at, **changes):
    fields = "kind", "seat", "amount", "cards", "street", "all_in"
    event = dict(zip(fields, told.story.play.events[at], strict=True)) | changes
    told.story.play.events[at] = tuple(event.values())


def cut_out(told, at):
    del told.story.play.events[at], told.story.play.tallies[at]


@cheat("due to seat 1", "not the card that was due")
def deal_the_burned_card():
    night, told = checked_down(game="plo")
    (own,), burned = told.story.holdings, opening(night, 8)
    own.hole[0], own.openings[0] = burned.card, burned
    return told


@cheat("not dealt a whole hand")
def deal_a_card_too_few():
    _, told = checked_down(game="plo5")
    told.story.holdings[0].hole.pop()
    return told


@cheat("due to seat 2", "not the card that was due")
def choose_which_card_is_face_up():
    night = Night(2, game="stud").deal().play("c f")
    told, down = told_to(night, None), opening(night, 1)
    rewrite(told, first(told, "deal", 1), cards=(down.card,))
    told.story.play.openings.append(down)
    return told


@cheat("out of turn")
def pass_over_a_player():
    told = told_to(Night(3, game="razz").deal().play("c f c").finish(), None)
    cut_out(told, first(told, "fold"))
    return told


@cheat("out of turn")
def skip_cards_with_a_draw_that_the_game_lacks():
    _, told = checked_down()
    rewrite(told, first(told, "check"), kind="discard", amount=1)
    return told


@cheat("due on the board", "not the card that was due")
def swap_the_two_boards():
    night = Night(2, bomb_every=2, bomb_boards=2).deal().finish().deal().finish()
    told = told_to(night, 0)
    at, events = first(told, "board"), list(told.story.play.events)
    rewrite(told, at, cards=events[at + 1][3])
    rewrite(told, at + 1, cards=events[at][3])
    return told


@cheat("due on the board", "not the card that was due")
def swap_the_second_rabbits_cards():
    night = Night(2, bomb_every=2, bomb_boards=2, rabbit_hunt=True).deal().finish().deal()
    night.play("20 f").do("A", c.Rabbit(2))
    told = told_to(night, 0)
    told.story.play.result.second_rabbit.reverse()
    return told


@cheat("out of turn")
def run_it_twice_unasked():
    night = Night(2, run_it_twice=True).deal().play("all c")
    play_out(night, random.Random(0), 0)
    told = told_to(night, 0)
    rewrite(told, first(told, "run"), amount=1)
    return told


@cheat("not the one that the pack was shuffled for")
def change_which_hand_wins():
    _, told = checked_down(game="stud")
    told.story.deal.variant["rankings"] = ["ace-to-five"]
    return told


@cheat("committed to")
def change_the_game_and_the_packs_word_for_it():
    _, told = checked_down(game="stud")
    told.story.deal.variant["rankings"] = ["ace-to-five"]
    told.packs = [replace(told.packs[0], game=told.packs[0].game.replace("high", "ace-to-five"))]
    return told


def from_a_pack_of(cards, night, told):
    """A spectator's story, now from another pack. Nothing of it is opened yet."""
    night.live.packs = [pack := replace(night.live.packs[0], cards=bytes(cards))]
    told.packs, told.story.play.openings = [pack.after_the_deal()], []
    return pack


@cheat("from outside the pack", "not the one that the server committed to")
def put_a_deuce_in_a_short_deck():
    night = Night(2, game="short-deck").deal().play("f")
    night.do(night.dealt[0], c.Show(1, tuple(night.hand.hole(0)[:1])))
    from_a_pack_of([0] * 36, night, told := told_to(night, None))
    rewrite(told, first(told, "show"), cards=(0,))
    told.story.play.openings = [opening(night, 0)]
    return told


@cheat("does not have 36 cards")
def deal_short_deck_from_a_full_pack():
    night = Night(2, game="short-deck").deal().play("f")
    from_a_pack_of(range(52), night, told := told_to(night, None))
    return told


@cheat("as many cards as were out of play")
def leave_a_card_out_of_a_reshuffle():
    night = Night(9, game="draw").deal().play("c " * 9 + "d5 d5").finish()
    told = told_to(night, None)
    told.packs[1] = replace(told.packs[1], commitments=told.packs[1].commitments[32:])
    told.story.play.openings = [each for each in told.story.play.openings if each.place < 52]
    return told


def drew_two_and_showed(seat=None):
    """Seat 0 threw its first two cards, drew, and has shown its hand."""
    night = Night(2, game="draw").deal().play("c c d2 d1 20 f")
    night.do(night.dealt[0], c.Show(1, tuple(night.hand.hole(0))))
    return night, told_to(night, seat)


NOT_PROVED = "not proved to be"


@cheat(NOT_PROVED)
def show_a_card_that_was_never_dealt():
    night, told = drew_two_and_showed()
    rewrite(told, first(told, "show"), cards=(opening(night, 40).card, *night.hand.hole(0)[1:]))
    return told


@cheat(NOT_PROVED)
def show_a_thrown_card_as_if_it_had_been_kept():
    """Each ring is true of the seat's own places, but four cards are from before the draw."""
    night, told = drew_two_and_showed()
    due = SeatPlaces()
    due.take(night.live.seen.places().seats[0].all)
    due.discard(2, 0)
    hole = [opening(night, place).card for place in due.all[1:6]]
    rewrite(told, first(told, "show"), cards=tuple(hole))
    told.story.play.rings = [make_rings(night.live.packs, 0, due, hole, hole)]
    return told


@cheat("kept a card that")
def open_a_thrown_card_as_if_it_had_been_kept():
    night, told = drew_two_and_showed()
    opened = [opening(night, place) for place in night.live.seen.places().seats[0].all[1:6]]
    rewrite(told, first(told, "show"), cards=tuple(each.card for each in opened))
    told.story.play.rings, told.story.play.openings = [], opened
    return told


@cheat(NOT_PROVED)
def stand_in_for_a_card_from_elsewhere():
    """The shown card's ring is true of the stand-ins, and only the stand-in's own is not."""
    night, told = drew_two_and_showed()
    honest, due = told.story.play.rings[0], SeatPlaces()
    due.take([40, *night.live.seen.places().seats[0].all[1:5]])
    due.discard(2, 0)
    due.take(night.live.seen.places().seats[0].all[5:])
    hole = [opening(night, 40).card, *night.hand.hole(0)[1:]]
    forged = make_rings(night.live.packs, 0, due, hole, hole)
    assert forged.stand_ins[1:] == honest.stand_ins[1:]
    rewrite(told, first(told, "show"), cards=tuple(hole))
    told.story.play.rings = [forged]
    return told


@cheat(NOT_PROVED)
def leave_a_shown_card_unproved():
    _, told = drew_two_and_showed()
    told.story.play.rings[0].cards.pop()
    return told


@cheat("due to seat 1", "not the card that was due")
def leave_a_shown_hand_unproved():
    _, told = drew_two_and_showed()
    told.story.play.rings = []
    return told


@cheat(NOT_PROVED)
def stand_in_a_point_of_small_order():
    _, told = drew_two_and_showed()
    stand_ins = told.story.play.rings[0].stand_ins
    stand_ins[0] = ORDER_TWO + stand_ins[0][32:]
    return told


@cheat("twice")
def prove_one_card_in_two_hands():
    night, told = drew_two_and_showed()
    pack = from_a_pack_of([51] * 52, night, told)
    at = first(told, "show")
    rewrite(told, at, cards=(51,))
    told.story.play.events.append(("show", 1, 0, (51,), 1, False))
    told.story.play.tallies.append(told.story.play.tallies[at])
    told.story.play.rings = [
        make_rings([pack], seat, due, [51] * 5, [51])
        for seat, due in enumerate(night.live.seen.places().seats)
    ]
    return told


@cheat("due to seat 1", "not the card that was due")
def throw_a_card_before_it_was_drawn():
    told = told_to(Night(2, game="draw").deal().play("c c d2 d1 20 f"), 0)
    (own,) = told.story.holdings
    own.hole[-1], own.discards[0] = own.discards[0], own.hole[-1]
    return told


def ring_on_a_point_outside_the_group():
    """A commitment with a part of order two, and a proof that adds up: its challenge is even."""
    card, salt = 7, bytes(16)
    member = curve.add(curve.commitment(salt, card), ORDER_TWO)
    key = curve.key_between(salt, None)
    proofs = (curve.prove(curve.bare(card), [member], 0, key, bytes([n])) for n in range(256))
    return card, member, next(proof for proof in proofs if proof[0] % 2 == 0)
