"""Shows a page a bare table, so that a test can pick a rare moment and hold it still."""

import json

from homegame.events.offers import offers
from homegame.events.parts import Parts, member
from homegame.events.views import you

# The socket only answers pings. Nobody is known, so that no PIN is offered.
NO_ROOM = """{
    let opened;
    window.connected = new Promise((resolve) => (opened = resolve));
    window.WebSocket = class {
        static OPEN = 1;
        readyState = 1;
        constructor() { window.socket = this; opened(); }
        send(text) { if (text === "ping") setTimeout(() => this.onmessage?.({ data: "{}" })); }
        close() {}
    };
    const ask = fetch;
    window.fetch = (path, options) => (path === "/api/me" ? Promise.reject() : ask(path, options));
}"""
# A page that is told stacked hands, or hands without their proof, rightly objects.
NO_ALARM = """{
    const read = Storage.prototype.getItem;
    Storage.prototype.getItem = function (name) {
        return name.includes("alarm") ? null : read.call(this, name);
    };
}"""


def update_of(night, name):
    """What the room would first send to `name`."""
    state, table = night.state, night.seen_by(name)
    public = b"".join(Parts().refresh(state, table, only_moves=False))
    own = member("you", you(state, table, name)) + member("may", offers(state, table, name))
    return json.loads(b'{"clock":%.2f%b%b}' % (state.clock, public, own))


def first_night(make, is_wanted):
    """The pack cannot be stacked, or the page would raise the alarm. So deal until it happens."""
    return next(night for night in map(make, range(5000)) if is_wanted(night))


class Stage:
    def __init__(self, person, url):
        self.page = person.page
        self.page.add_init_script(NO_ROOM)
        self.page.goto(f"{url}/t/staged")
        self.page.evaluate("connected")

    def send(self, update):
        # The page is to forget the packs of whichever night it was shown before.
        tell = "(data) => (localStorage.clear(), socket.onmessage({ data }))"
        self.page.evaluate(tell, json.dumps(update))

    def show(self, update):
        self.send(update)
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
