"""Shows a page a bare table, so that a test can pick a rare moment and hold it still."""

import json

from homegame.events.offers import offers
from homegame.events.parts import Parts, member
from homegame.events.views import you


def update_of(night, name):
    """What the room would first send to `name`."""
    state, table = night.state, night.seen_by(name)
    public = b"".join(Parts().refresh(state, table, only_moves=False))
    own = member("you", you(state, table, name)) + member("may", offers(state, table, name))
    return json.loads(b'{"clock":%.2f%b%b}' % (state.clock, public, own))


def first_night(make, is_wanted):
    """The pack cannot be stacked, or the page would raise the alarm. So deal until it happens."""
    return next(night for night in map(make, range(5000)) if is_wanted(night))


def drawn(page):
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")


class Stage:
    def __init__(self, person, url):
        self.page, self.sockets = person.page, []
        self.page.route_web_socket("**/socket", self._accept)
        self.page.route("**/api/me", lambda request: request.abort())  # so no PIN is offered
        self.page.goto(f"{url}/t/staged")
        while not self.sockets:
            self.page.wait_for_timeout(10)

    def _accept(self, socket):
        self.sockets.append(socket)
        socket.on_message(lambda text: text == "ping" and socket.send("{}"))

    def show(self, update):
        # The page is to forget the packs of whichever night it was shown before.
        self.page.evaluate("localStorage.clear()")
        self.sockets[-1].send(json.dumps(update))
        drawn(self.page)
