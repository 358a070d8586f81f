import hashlib
import random

from homegame.table.text import written
from tests.browser.modules import load


def test_the_pages_sha256_is_the_standard_one(person):
    load(page := person("Ann").page, "connection/sha256.ts")
    messages = [random.Random(size).randbytes(size) for size in [*range(130), 1984]]
    digests = page.evaluate(
        "(all) => all.map((bytes) => [...module.sha256(bytes.slice(0, 9), bytes.slice(9))])",
        [list(message) for message in messages],
    )
    assert digests == [list(hashlib.sha256(message).digest()) for message in messages]


def test_amounts_are_read_as_people_type_them(person):
    load(page := person("Ann").page, "words/amounts.ts")
    read = """([text, currency]) => {
        try { return module.readAmount(text, module.unitOf(currency), "") } catch { return null }
    }"""
    cents = {"1,50": 150, "$5": 500, " 0.1 ": 10, ".25": 25, "1,500": 150_000, "19.99": 1999}
    cents |= {"1.234,56 €": 123_456, "1,234.5": 123_450, "1.500": None, "0.125": None, "5.": 500}
    chips = {"1,500": 1500, "1.500": 1500, "1 500": 1500, "1.5k": 1500, "２０": 20, "20.00": 20}  # noqa: RUF001
    chips |= dict.fromkeys(["", "-5", "1e3", "abc", "1,50", "1,2,3", "1,000,00", "9" * 20])
    for currency, cases in ("$", cents), ("", chips):
        assert {text: page.evaluate(read, [text, currency]) for text in cases} == cases


def test_amounts_are_written_as_the_room_writes_them_and_in_any_unit(person):
    load(page := person("Ann").page, "words/amounts.ts")
    write = "([amounts, unit]) => amounts.map((amount) => module.written(amount, unit))"
    amounts = [0, 5, 50, 100, 105, 150, 123_456, 10**9]
    for currency, decimals in ("", 0), ("€", 2):
        unit = {"currency": currency, "decimals": decimals}
        assert page.evaluate(write, [amounts, unit]) == [written(a, currency) for a in amounts]
    fine = [[10_000, 50, 5000, 12_345], {"currency": "$", "decimals": 4}]
    assert page.evaluate(write, fine) == ["$1", "$0.005", "$0.50", "$1.2345"]
