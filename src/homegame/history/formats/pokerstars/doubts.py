"""What the text leaves open, besides the doubts that every format has."""

from msgspec.structs import replace

from homegame.history.actions import Action
from homegame.history.games import changed
from homegame.history.readings import COMMON_DOUBTS, Doubt, Reading, posts_as_paid
from homegame.history.record import LIVE_POSTS, Record
from homegame.rules import Post


def second_small_blind_is_live(record: Record, actions: list[Action]) -> Reading | None:
    """It is dead on PokerStars, but live on some sites that converters copy."""
    due = record.forced_bets
    late = {post.seat for post in due if post.amount < record.game.blinds[1]}
    late -= {post.seat for post in due if post.kind in LIVE_POSTS}
    posts = [
        Post("post", post.seat, post.amount) if post.kind == "dead" and post.seat in late else post
        for post in due
    ]
    return None if posts == record.posts else (replace(record, posts=posts), actions)


def post_takes_in_the_small_blind(record: Record, actions: list[Action]) -> Reading | None:
    """A small blind who also owes a missed big one may be written as posting all of it."""
    small = {post.seat: post.amount for post in record.forced_bets if post.kind == "small blind"}
    posts = [
        Post("post", post.seat, post.amount - small[post.seat])
        if post.kind == "post" and post.amount > small.get(post.seat, post.amount)
        else post
        for post in record.forced_bets
    ]
    return None if posts == record.posts else (replace(record, posts=posts), actions)


def last_two_have_no_cap(record: Record, actions: list[Action]) -> Reading | None:
    """A cash table keeps its cap heads-up, but a tournament may lift it for its last two."""
    if not (record.tournament and record.game.limit and len(record.stacks) == 2):
        return None
    return replace(record, game=changed(record.game, cap_lifted="two dealt in")), actions


def short_blind_sets_the_price(record: Record, actions: list[Action]) -> Reading | None:
    """PokerStars has an all-in blind or straddle called in full. Other sites may not."""
    if record.venue == "PokerStars":
        return None
    posts = posts_as_paid(record)
    return None if posts == record.posts else (replace(record, posts=posts), actions)


DOUBTS: tuple[Doubt, ...] = (
    second_small_blind_is_live,
    post_takes_in_the_small_blind,
    *COMMON_DOUBTS,
    last_two_have_no_cap,
    short_blind_sets_the_price,
)
