"""A hand of hold'em so far, as a value that can be kept, cut short and played again."""

from collections.abc import Iterator
from typing import NamedTuple

from homegame.bots.games import carried_into
from homegame.bots.moves import CALL, FOLD
from homegame.rules import Hand, IllegalAction, Move, Post, Variant, View

BOARD_SIZES = (0, 3, 4, 5)
MOVES = {"fold": FOLD, "check": CALL, "call": CALL, "bet": None, "raise": None}


class Made(NamedTuple):
    street: int
    seat: int | None
    move: Move


class Past(NamedTuple):
    """The public facts of a hand, up to a turn."""

    game: Variant
    stacks: tuple[int, ...]
    posts: tuple[Post, ...]
    carried: int
    board: tuple[int, ...]
    made: tuple[Made, ...]

    @classmethod
    def of(cls, view: View) -> "Past":
        stacks = tuple(view.starting_stacks)
        made = tuple(
            Made(event.street, event.seat, MOVES[event.kind] or Move("raise", event.amount))
            for event in view.log
            if event.kind in MOVES
        )
        return cls(view.game, stacks, view.posts, carried_into(view), tuple(view.board), made)

    def before(self, street: int) -> "Past":
        made = tuple(each for each in self.made if each.street < street)
        return self._replace(board=self.board[: BOARD_SIZES[street]], made=made)

    def replay(self) -> Iterator[Hand]:
        """The hand at each turn, with stand-in cards. `IllegalAction` if these rules differ."""
        spare = (card for card in range(52) if card not in self.board)
        deck = [next(spare) for _ in range(2 * len(self.stacks))]
        for cards in self.board[:3], self.board[3:4], self.board[4:]:
            deck += [next(spare), *cards]
        hand = Hand(self.game, self.stacks, 0, deck=deck, posts=self.posts, carried=self.carried)
        for street, seat, move in self.made:
            if (hand.street, hand.actor) != (street, seat):
                raise IllegalAction("a move was made out of turn")
            yield hand
            hand.play(move)
        yield hand

    def hand(self) -> Hand:
        *_, hand = self.replay()
        return hand
