# cython: auto_pickle=True
"""One hand of poker, as a caller plays it. Every argument and every action is checked here."""

from __future__ import annotations

import cython

from homegame.rules.errors import IllegalAction

if not cython.compiled:
    from collections.abc import Iterable
    from typing import Any

    from homegame.deck.capacities import MOST_HELD
    from homegame.deck.frozen import integer, natural, whole_number
    from homegame.rules.betting import (
        is_offered,
        make_call,
        make_fold,
        make_raise,
        may_fold,
        overrule_turn,
        refusal_of_raise,
    )
    from homegame.rules.dealer import (
        Cards,
        Dealer,
        announce_given,
        board_shortfall,
        board_to_deal,
        card_set,
        copy_secrets,
        gathered,
        give,
        in_play,
        prepare_pack,
        rest_of_board,
        take_from_caller,
        take_seed,
        thrown_by,
        turn_board,
    )
    from homegame.rules.discards import make_discard, note_reshuffle, out_of_play_cards
    from homegame.rules.log import note
    from homegame.rules.moves import LegalMoves
    from homegame.rules.public import View, moves_of
    from homegame.rules.records import RUN, Move, Post, whole_chips
    from homegame.rules.showdown import muck_hand, score_what_is_left, show_cards
    from homegame.rules.state import (
        BETTING,
        DEALING,
        DRAWING,
        MOST_RUNS,
        NOBODY,
        OVER,
        RUNNING,
        SHOWDOWN,
        copy_cards,
        copy_state,
        several,
    )
    from homegame.rules.streets import (
        begin_hand,
        end_betting,
        next_discard,
        next_run_choice,
        next_street,
        seat_to_deal,
        settle_showdown,
        this_street,
        wait,
        wait_for_cards,
    )
    from homegame.rules.variant import Variant, checked_posts


WHAT_IS_DUE = {
    OVER: "the hand is over",
    DEALING: "cards are still to be dealt",
    BETTING: "the betting round is not over",
    DRAWING: "it is time to discard or stand pat",
    RUNNING: "it is time to choose between running it once and twice",
    SHOWDOWN: "the betting is over: it is time to show or muck",
}


class Hand(Dealer):
    """A hand in play. Seat 0 is left of the button, and the last seat has the button.

    The pack is shuffled from `seed`, or else from the system's secure randomness; `deck` puts
    given cards on top. `straddles` counts straddles and re-straddles, and `posts` replaces all
    of the game's forced bets. `carried` is a pot left by the hand before. A `manual` hand has no
    pack: its caller deals the cards, known or not, and shows or mucks the hands.
    """

    def __init__(
        self,
        game: Variant,
        stacks: Iterable[int],
        seed: int | None = None,
        *,
        deck: Cards | None = None,
        straddles: int = 0,
        posts: Iterable[Post] | None = None,
        carried: int = 0,
        manual: bool = False,
    ) -> None:
        self.begin(game, stacks, seed, deck, straddles, posts, carried, manual)

    def fold(self) -> None:
        self.expect(BETTING)
        if self.bringing_in:
            raise IllegalAction("the bring-in must be posted or completed")
        if not may_fold(self):
            raise IllegalAction("there is no bet to fold to: you may check")
        make_fold(self)
        self.after_bet()

    def forfeit(self) -> None:
        """Fold even with no bet to face, as a player does who has left the table."""
        self.expect(BETTING)
        make_fold(self)
        self.after_bet()

    def check_or_call(self) -> None:
        """This also posts a bring-in."""
        self.expect(BETTING)
        make_call(self)
        self.after_bet()

    def raise_to(self, total: int) -> None:
        """Bet, raise or complete, to this total for the round."""
        chips = natural(total)
        self.expect(BETTING)
        if self.no_raise or not is_offered(self, chips):
            raise refusal_of_raise(self, total)
        make_raise(self, chips)
        self.after_bet()

    def overrule(self, seat: int, total: int = 0) -> None:
        """Where a manual hand's house differs: let `seat` open the round, or raise to `total`."""
        number, chips = self.seat_number(seat), whole_chips(total, "a raise", 0)
        self.expect(BETTING)
        if not (self.manual and overrule_turn(self, number, chips)):
            raise IllegalAction("only a manual hand's opener and raises can be overruled")

    def discard(self, cards: Cards = (), reshuffled: Cards | None = None) -> None:
        """Exchange `cards`, and with none stand pat; or throw away exactly `to_throw`.

        If the pack runs out, `reshuffled` may give the order of `to_reshuffle(len(cards))`.
        """
        cards = gathered(cards)
        reshuffled = None if reshuffled is None else gathered(reshuffled)
        self.expect(DRAWING)
        seat = self.turn
        make_discard(self, seat, cards, reshuffled)
        self.waiting &= ~(1 << seat)
        if self.owed[seat]:
            wait(self, DEALING, NOBODY)
        else:
            next_discard(self, seat)

    def to_reshuffle(self, count: int) -> list[int]:
        """The cards that would make a new pack if the actor drew `count`; mostly none."""
        count = integer(count, "the number of cards drawn")
        runs_out = self.exchanging and not self.manual and count > self.bottom - self.top
        return out_of_play_cards(self) if runs_out else []

    def run_it(self, times: int) -> None:
        """Ask for the rest of the board once or twice. It is dealt twice only if all agree.

        A manual hand may also be run three times, as some sites allow.
        """
        runs = natural(times)
        self.expect(RUNNING)
        if not 1 <= runs <= (MOST_RUNS if self.manual else 2):
            raise IllegalAction("the board is run once or twice")
        note(self, RUN, self.turn, runs)
        if runs == 1:
            next_street(self)
        else:
            self.waiting &= ~(1 << self.turn)
            next_run_choice(self, self.turn, runs)

    def play(self, move: Move) -> None:
        """Make a move that was chosen elsewhere, as by a bot."""
        if not isinstance(move, Move):
            raise IllegalAction(f"{move!r} is not a Move")
        if move.kind == "call":
            self.check_or_call()
        elif move.kind == "fold":
            self.fold()
        elif move.kind == "raise":
            self.raise_to(move.amount)
        elif move.kind == "discard":
            self.discard(move.cards)
        else:
            self.run_it(move.amount)

    def show(self, seat: int, cards: Cards | None = None) -> None:
        """Turn up some or all of a seat's cards. Anyone may, once the hand is over."""
        number = self.seat_number(seat)
        cards = self.hole(number) if cards is None else gathered(cards)
        if self.stage != OVER and not self.cards_up:
            self.expect(SHOWDOWN)
        show_cards(self, number, cards)
        if self.stage == SHOWDOWN:
            score_what_is_left(self, number)
            settle_showdown(self)

    def muck(self, seat: int) -> None:
        """Give up a manual hand's claim to the pots. Other hands muck beaten cards unasked."""
        number = self.seat_number(seat)
        if self.cards_up and not self.game.muck_all_in:
            raise IllegalAction("with a player all-in, every hand is shown")
        if self.stage != OVER and not (self.cards_up and self.manual):
            self.expect(SHOWDOWN)
        if not (self.live & ~self.mucked) >> number & 1:
            raise IllegalAction("that hand is already out")
        if self.stage != OVER:
            muck_hand(self, number)
            self.owed[number] = 0
            if self.stage == SHOWDOWN or not several(self.live & ~self.mucked):
                settle_showdown(self)
            elif self.stage == DEALING:
                wait_for_cards(self)

    def deal_hole(self, seat: int, cards: Cards) -> None:
        """Give a seat of a manual hand the cards that are due to it, those face down first."""
        if not cython.compiled:
            given = [0] * MOST_HELD
        number, cards = self.seat_number(seat), gathered(cards)
        self.expect(DEALING)
        count = self.owed[number]
        if not count:
            raise IllegalAction("that player has all his cards")
        take_from_caller(self, cards, given, count, True)
        if self.sharing:
            self.named = in_play(self) | card_set(given, count)
            self.sharing, self.top = False, self.bottom
            note_reshuffle(self)
        give(self, number, given, count)
        self.owed[number] = 0
        if self.exchanging:
            next_discard(self, number)
        else:
            announce_given(self, number, this_street(self))
            wait_for_cards(self)

    def deal_board(self, cards: Cards) -> None:
        """Deal a manual hand's next board cards; in stud, the last card that all must share."""
        if not cython.compiled:
            given = [0] * MOST_HELD
        cards = gathered(cards)
        self.expect(DEALING)
        count = self.board_due
        if not count:
            raise IllegalAction("not every player has his cards yet")
        take_from_caller(self, cards, given, count, False)
        for seat in range(self.players):
            self.owed[seat] = 0
        turn_board(self, board_to_deal(self), given)
        wait_for_cards(self)

    @property
    def cards_due(self) -> list[int]:
        """How many cards a manual hand waits to be dealt for each seat."""
        return [self.owed[seat] * (self.stage == DEALING) for seat in range(self.players)]

    @property
    def board_due(self) -> int:
        """How many cards `deal_board` would take now. Stud's last card may go either way."""
        run = board_to_deal(self)
        players_first = seat_to_deal(self) != NOBODY and not self.sharing
        if self.stage != DEALING or run == NOBODY or players_first:
            return 0
        return board_shortfall(self, run)

    @property
    def legal_moves(self) -> LegalMoves:
        """Every `Move` that `play` would accept."""
        return moves_of(self, None if self.turn == NOBODY else self.hole(self.turn))

    def hole(self, seat: int) -> list[int]:
        """A seat's cards, as only the dealer knows them. Players are given a `view`."""
        number = self.seat_number(seat)
        return copy_cards(self.held[number], self.held_size[number])

    def view(self, seat: int | None) -> View:
        """What `seat` may see, or a spectator if it is None."""
        number = NOBODY if seat is None else self.seat_number(seat)
        view = View.__new__(View)
        copy_state(view, self)
        if number != NOBODY:
            view.seat = view.number = number
            for index in range(self.held_size[number]):
                view.held[index] = self.held[number][index]
            for index in range(self.thrown_size[number]):
                view.thrown[index] = thrown_by(self, number)[index]
        return view

    def resample(self, seat: int | None, seed: int | None = None) -> Hand:
        """A hand that `seat` cannot tell from this one, with all else dealt anew."""
        return self.view(seat).resample(seed)

    def rabbit(self, run: int = 0) -> list[int]:
        """The rest of a board that a finished hand never reached."""
        self.expect(OVER)
        self.seat_number(0)  # a hand that was never dealt has no seats
        board = whole_number(run, "the board", 0, self.game.boards - 1)
        return [] if self.manual else rest_of_board(self, board)

    def copy(self) -> Hand:
        """An independent hand in the same state, with the same pack."""
        twin = Hand.__new__(Hand)
        copy_state(twin, self)
        copy_secrets(twin, self)
        return twin

    def __copy__(self) -> Hand:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Hand:
        return self.copy()

    def begin(
        self,
        game: Variant,
        stacks: Iterable[int],
        seed: int | None,
        deck: Cards | None,
        straddles: int,
        posts: Iterable[Post] | None,
        carried: int,
        manual: bool,
    ) -> None:
        if not isinstance(game, Variant):
            raise TypeError(f"a hand needs a game, such as game('nlhe'), not {game!r}")
        if self.game is not None:
            raise TypeError("a hand is dealt only once")
        self.game = game
        self.seat_players(stacks)
        self.manual, self.runs, self.aggressor = manual, self.game.boards, NOBODY
        self.dead = self.carried_in = whole_chips(carried, "the carried pot", 0)
        self.bottom = self.game.pack
        if not self.manual:
            take_seed(self, seed)
            prepare_pack(self, deck)
        elif seed is not None or deck is not None:
            raise ValueError("a manual hand is dealt by its caller, with no seed or deck")
        begin_hand(self, self.forced_bets(straddles, posts))

    def expect(self, stage: int) -> None:
        if self.stage != stage:
            throwing = self.to_throw and "it is time to throw a card away"
            raise IllegalAction(throwing or WHAT_IS_DUE[self.stage])

    def seat_number(self, seat: Any) -> int:
        number = natural(seat)
        if 0 <= number < self.players:
            return number
        raise ValueError(f"the seats are 0 to {self.players - 1}, not {seat!r}")

    def seat_players(self, stacks: Iterable[int]) -> None:
        seat, most = 0, self.game.max_players
        for stack in stacks:
            if seat == most:
                raise ValueError(f"this game takes at most {most} players")
            self.start[seat] = self.stack[seat] = whole_chips(stack, "a stack", 1)
            seat += 1
        if seat < 2:
            raise ValueError("a hand takes at least 2 players")
        self.players, self.live = seat, (1 << seat) - 1

    def forced_bets(self, straddles: int, posts: Iterable[Post] | None) -> tuple[Post, ...]:
        straddled = natural(straddles)
        if posts is None:
            if not straddled:
                return self.game.usual_posts(self.players)
            posts = self.game.posts(self.players, straddles)
        elif straddled:
            raise ValueError("give straddles among the posts")
        return checked_posts(posts, self.players)

    def after_bet(self) -> None:
        if self.turn == NOBODY:
            end_betting(self)
