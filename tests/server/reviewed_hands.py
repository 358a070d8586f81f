"""Hands with plain mistakes in them, as PHH, for the tests of the room's reviews."""

HEADS_UP = """
[{number}]
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [10, 20, 0]
min_bet = 20
starting_stacks = [{stack}, {stack}, {stack}]
hand = {number}
players = ['Cy', 'Ann', 'Bo']
actions = ['d dh p1 ????', 'd dh p2 {cards}', 'd dh p3 ????', {actions}]
"""


def hand(number, cards, actions, stack=600):
    listed = ", ".join(repr(action.strip()) for action in actions.split(","))
    return HEADS_UP.format(number=number, cards=cards, actions=listed, stack=stack)


OPENING = "p3 cbr 60, p1 f, p2 cc, d db KsQd9h"
# Ann calls 130 into 260 on the river with five high, which beats nothing.
HOPELESS_CALL = hand(
    7,
    "5c4c",
    f"{OPENING}, p2 cc, p3 cc, d db 8s, p2 cc, p3 cc, d db 2d, p2 cc, p3 cbr 130, p2 cc,"
    "p3 sm KdJc, p2 sm 5c4c",
)
# She folds the best hand there is.
NUTS_FOLDED = hand(8, "JhTh", f"{OPENING}, p2 cc, p3 cbr 65, p2 f")
NIGHT = HOPELESS_CALL + NUTS_FOLDED

# The same two mistakes in pots that are not heads-up, so that nothing is solved.
ALL_CHECK = "p1 cc, p2 cc, p3 cc"
FLOP = "p3 cbr 60, p1 cc, p2 cc, d db KsQd9h"
THREE_HANDED = hand(
    7,
    "5c4c",
    f"{FLOP}, {ALL_CHECK}, d db 8s, {ALL_CHECK}, d db 2d, p1 cc, p2 cc, p3 cbr 90, p1 f, p2 cc,"
    "p3 sm KdJc, p2 sm 5c4c",
) + hand(8, "JhTh", f"{FLOP}, p1 cc, p2 cc, p3 cbr 65, p1 f, p2 f")
