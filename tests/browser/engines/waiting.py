"""Neither engine's driver waits for a page as Playwright does."""

import time

PATIENCE_SECONDS = 60


def wait_for(find, complaint):
    """The first true value of `find`. `complaint` is called for the message if none comes."""
    end = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < end, complaint()
        time.sleep(0.05)
    return found
