"""The taps that a player makes at a full table, well into a night."""

from benchmarks.page.guests import Guests
from benchmarks.page.phone import Phone

HANDS_PLAYED = 120
DIALOG, TURN = "dialog[open]", ".turn"
# What is in the room's message that sets the page to work.
SHUFFLE, DEAL, SHOWN_DRAW = r'"shuffle":\{[^}]*"contributions":\[', '"deal":{', r'"rings":\[\['


def holdem(phone: Phone, guests: Guests, times: int) -> None:
    host = guests.seat(10, HANDS_PLAYED)
    phone.open(host.url, ".plate", host.secret)
    for _ in range(times):
        wait_for_turn(phone, guests)
        phone.tap("A preset", "Pot$", ".raise")
        phone.tap("One step more", "More", ".raise")
        phone.tap("Raise", "Raise|Bet", TURN)
        phone.tap("A move ahead", phone.page.locator(".ahead label").first, ".ahead .ticked")
        phone.tap("A move ahead", phone.page.locator(".ahead label").first, ".ahead .ticked")
        wait_for_turn(phone, guests)
        phone.tap("Call or check", "Call|Check", TURN)
        while wait_for_turn(phone, guests) or not phone.button("Fold").count():
            phone.tap("Call or check", "Call|Check", TURN)
        phone.tap("Fold", "Fold", TURN)
        tap_as_it_comes(phone, guests, "Menu, as a shuffle is helped", SHUFFLE)
        wait_for_turn(phone, guests)
        phone.tap("Fold", "Fold|Check", TURN)
        tap_as_it_comes(phone, guests, "Menu, as a deal is checked", DEAL)
    wait_for_turn(phone, guests)
    for _ in range(times):
        look_around(phone)


def look_around(phone: Phone) -> None:
    page = phone.page
    phone.tap("Chat", "Chat", ".talk.open")
    page.get_by_label("Message", exact=True).fill("Nice hand")
    phone.tap("Send a message", "Send", "[aria-label=Messages] p")
    page.go_back()
    phone.tap("Ledger", "Ledger", ".figures")
    page.go_back()
    phone.tap("Menu", "Menu", DIALOG)
    phone.tap("Past hands", "Past hands", ".hand-list")
    phone.tap("A past hand", "#", ".replayer .plate")
    for _ in range(2):
        phone.tap("Replayer's step", "Step forward", ".told")
    phone.tap("Replayer's result", "To the result", ".replayer .result")
    page.locator(".to-review", has_not_text="working").wait_for()
    phone.tap("Review", "Review", ".summed")
    phone.tap("Review's reasons", page.locator(".summed"), ".reckoning")
    phone.tap("Close a dialog", page.locator("dialog.decision .close"), "dialog.decision")
    phone.tap("Back to the turn", "Your turn", DIALOG)


def draw(phone: Phone, guests: Guests, times: int) -> None:
    """Its cards are committed to on a curve, which costs the page far more than a hash."""
    host = guests.seat(9, 0, game="draw")
    phone.open(host.url, ".plate", host.secret)
    for nth in range(2 * times):
        while wait_for_turn(phone, guests) or not phone.button("Stand pat").count():
            phone.tap("Call or check", "Call|Check", TURN)
        for card in phone.page.locator(".held button").all()[:2]:
            phone.tap("Pick a card", card, ".held [aria-pressed=true]")
        phone.tap("Discard", "Discard", TURN)
        if nth % 2:
            tap_as_it_comes(phone, guests, "Menu, as a deal is checked", DEAL)
        else:
            tap_as_it_comes(phone, guests, "Menu, as shown hands are proved", SHOWN_DRAW)


def wait_for_turn(phone: Phone, guests: Guests) -> None:
    guests.let_move(True)
    phone.page.wait_for_function("() => document.querySelector('.turn')", polling=50)
    guests.let_move(False)


def tap_as_it_comes(phone: Phone, guests: Guests, name: str, message: str) -> None:
    """At the worst moment: the message reaches the page just as the finger does."""
    phone.page.evaluate("(pattern) => void holdFrom(pattern)", message)
    guests.let_move(True)
    while not phone.page.evaluate("held.length"):
        phone.page.keyboard.press("c")  # if the hand still needs him
        phone.page.wait_for_timeout(50)
    guests.let_move(False)
    phone.tap(name, "Menu", DIALOG)
    phone.page.go_back()
