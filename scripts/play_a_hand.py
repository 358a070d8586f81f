"""`play_a_hand.py PROGRAM` opens a room with an installed `homegame`, and plays a hand in it."""

import subprocess
import sys
from contextlib import closing
from tempfile import TemporaryDirectory

from tests.browser.chromium import Chromium
from tests.browser.people import Person, play_until

with TemporaryDirectory() as folder, closing(Chromium()) as chromium:
    command = [sys.argv[1], "serve", "--no-browser", "--port", "0", "--data", "data"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as room:
        try:
            url = room.stdout.readline().split()[-1]
            ann = Person(chromium, "Ann")
            ann.host(url, settings={"Pace": "No pauses"}, bots=1)
            ann.press("Start game")
            play_until([ann], lambda: ann.hand > 1)
            assert not ann.errors, ann.errors
        finally:
            room.terminate()
print("A hand was played in the installed room.")
