"""A history file's hands, for the replayer. This runs in a worker process."""

import io
import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct
from msgspec.json import encode

from homegame.history import Record, Replay
from homegame.history.files import read_stream
from homegame.history.verdict import FAILURES
from homegame.server.sealing import seal
from homegame.server.summaries import Summary, summary_of
from homegame.server.uploads import unpacked
from homegame.table.retelling import story_of
from homegame.table.story import Account, Story
from homegame.table.text import Refused

MOST_HANDS_OPENED = 1000
NUMBER = re.compile(r"[A-Z]{0,3}([0-9]{1,15})")  # GGPoker's start with letters


class OpenedFile(Struct):
    stories: list[Story] = []
    summaries: list[Summary] = []
    problems: list[str] = []
    more: bool = False  # the file goes on past these
    # By story: the same for each copy of a hand, in any file, or "" if the copy is at fault.
    identities: list[str] = []


def replays_in(data: bytes) -> Iterator[Replay]:
    seen: set[int] = set()
    for name, held in unpacked(data):
        yield from read_stream(io.BytesIO(held), name, "", seen)


def problem_with(replay: Replay, status: str) -> str:
    """The page knows the name of its file, but not of one that is inside it."""
    return f"{replay.file}: " * bool(replay.file) + f"{status.capitalize()}: {replay.reason}"


def open_file(data: bytes, key: bytes = b"") -> bytes:
    """`key` seals each hand for a review."""
    replays = list(islice(replays_in(data), MOST_HANDS_OPENED + 1))
    file = OpenedFile(more=len(replays) > MOST_HANDS_OPENED)
    for nth, replay in enumerate(replays[:MOST_HANDS_OPENED], 1):
        if replay.notice:
            # What follows the colon is advice for the command line.
            file.problems.append("Note: " + replay.notice.partition(": ")[0])
        # The page finds copies itself, across all of its files.
        status = "ok" if replay.status == "duplicate" else replay.status
        if status != "ok":
            file.problems.append(problem_with(replay, status))
        if record := replay.record:
            file.stories.append(story := story_in(replay, record, nth, key))
            file.summaries.append(summary_of(story, record))
            is_sound = status not in FAILURES
            file.identities.append(f"{status} {replay.identity}" * is_sound)
    if not file.stories:
        raise Refused(file.problems[0])
    return encode(file)


def story_in(replay: Replay, record: Record, nth: int, key: bytes) -> Story:
    story = story_of(record, int(found[1]) if (found := NUMBER.fullmatch(replay.number)) else nth)
    sealed = seal(record, key) if record.finished else ""
    story.account = Account(
        record.rake, [*record.cash_outs], [*record.unknown_stacks], record.rake_inferred, sealed
    )
    return story
