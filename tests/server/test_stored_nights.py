"""A night stored in any format opens whole, and plays on."""

import json
import random
import shutil

import pytest

from homegame.server.migrations import MIGRATIONS
from homegame.server.store import FILE_NAME
from tests.server.players import play_hands
from tests.server.stored_night import FOLDER, all_that_is_read


def within(now, then):
    """`now`, less any field that has been added since."""
    if isinstance(then, dict):
        return {field: within(now[field], value) for field, value in then.items()}
    if isinstance(then, list):
        return [within(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_stored_night_opens_whole_and_plays_on(open_inside, session, tmp_path, version):
    (tmp_path / "data").mkdir()
    shutil.copy(FOLDER / f"format-{version}.sqlite3", tmp_path / "data" / FILE_NAME)
    url, clients = (await open_inside()).url, []
    for reader in json.loads((FOLDER / f"format-{version}.json").read_text()):
        client, seen = await all_that_is_read(session, url, reader["table"], reader["secret"])
        assert within(seen, reader["seen"]) == reader["seen"]
        clients.append(client)
    await play_hands(clients[-2:], random.Random(1), 3)
