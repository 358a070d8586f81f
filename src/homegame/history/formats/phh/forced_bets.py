"""What PHH's arrays of antes and blinds mean as forced bets, and back."""

from collections.abc import Sequence

from homegame.rules import Post


def posts_of(antes: Sequence[int], blinds: Sequence[int], trimmed: bool) -> tuple[Post, ...]:
    """The forced bets, in the order that a short stack pays them."""
    # Heads-up both arrays are written in reverse.
    seats = (1, 0) if len(antes) == 2 else range(len(antes))
    uniform = len(set(antes)) == 1
    kind = "ante" if uniform and trimmed else "dead"
    dead = [Post(kind, seat, ante) for seat, ante in sorted(zip(seats, antes, strict=True)) if ante]

    written = list(zip(blinds, seats, strict=True))
    first_two = sorted((pair for pair in written[:2] if pair[0] > 0), key=lambda pair: pair[0])
    kinds = ("small blind", "big blind")[2 - len(first_two) :]
    live = [Post(kind, seat, blind) for kind, (blind, seat) in zip(kinds, first_two, strict=True)]
    big = live[-1].amount if live else 0
    for blind, seat in sorted(pair for pair in written[2:] if pair[0] > 0):
        live.append(
            Post("post" if blind < big else "straddle" if live else "big blind", seat, blind)
        )
    # A negative blind is a newcomer's post.
    live += [Post("post", seat, -blind) for blind, seat in written if blind < 0]
    return (*dead, *live) if uniform else (*live, *dead)


def arrays_of(posts: Sequence[Post], players: int) -> tuple[list[int], list[int], bool]:
    """The antes, the blinds and the trimming status that come closest to these forced bets."""
    antes, blinds = [0] * players, [0] * players
    for post in posts:
        if post.kind in ("ante", "dead"):
            antes[post.seat] += post.amount
        else:
            total = abs(blinds[post.seat]) + post.amount
            blinds[post.seat] = -total if post.kind == "post" and blinds[post.seat] <= 0 else total
    if players == 2:
        antes.reverse()
        blinds.reverse()
    trimmed = len(set(antes)) == 1 and all(post.kind != "dead" for post in posts)
    return antes, blinds, trimmed
