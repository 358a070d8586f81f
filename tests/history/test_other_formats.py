"""Files that hold several formats, and formats that are not read."""

import gzip
import io
import json
import tarfile
import zipfile
from itertools import permutations
from pathlib import Path

import pytest

from homegame import read_hands
from homegame.history import read_bytes, text
from homegame.history.files import pieces_of, play_piece
from tests.commands import homegame
from tests.history.pokernow import ledger_of_steals, log, steals
from tests.history.samples import CASH, DRAW, PHH

SUMMARY = "Tournament #5, Daily $3, Hold'em No Limit\nBuy-in: $2.76+$0.24\n"
OHH = json.dumps({"ohh": {"spec_version": "1.4.6", "site_name": "PokerStars", "rounds": []}})
LOG = """\
entry,at,order
"-- ending hand #1 --",2025-03-01T20:00:06.000Z,7
\"""Bo @ b"" collected 2 from pot",2025-03-01T20:00:05.000Z,6
\"""Ann @ a"" folds",2025-03-01T20:00:04.000Z,5
\"""Bo @ b"" posts a big blind of 1",2025-03-01T20:00:03.000Z,4
\"""Ann @ a"" posts a small blind of 1",2025-03-01T20:00:02.000Z,3
"Player stacks: #1 ""Ann @ a"" (100) | #2 ""Bo @ b"" (100)",2025-03-01T20:00:01.000Z,2
"-- starting hand #1  (No Limit Texas Hold'em) (dealer: ""Ann @ a"") --",2025-03-01T20:00:00.000Z,1
"""
STREETS = "*** HOLE CARDS ***\nAnn folds\n*** SUMMARY ***\n\n"


def told(content):
    return [(r.number, r.line, r.status) for r in read_bytes(content.encode())]


@pytest.mark.parametrize("gap", ["", "\n\n"])
@pytest.mark.parametrize("phh", [f"[a]\n{PHH}", f"hand = 'a'\n# a note\n\n{PHH}"])
def test_formats_may_follow_one_another_in_any_order(gap, phh):
    for parts in permutations([("1001", CASH), ("a", phh), ("1002", DRAW)]):
        content = gap.join(part for _, part in parts)
        lines = [1 + content[: content.index(part)].count("\n") for _, part in parts]
        assert told(content) == [(n, at, "ok") for (n, _), at in zip(parts, lines, strict=True)]


def test_a_change_of_format_may_fall_anywhere_in_a_block(monkeypatch):
    content = f"{CASH}\n[a]\n# a note\nhand = 5\n{PHH}[b]\n{PHH}{DRAW}{OHH}\n{CASH}"
    expected = told(content)
    assert [number for number, _, _ in expected] == ["1001", "a", "b", "1002", "", "1001"]
    monkeypatch.setattr("homegame.history.formats.others.TOP", 100)
    for size in range(100, 1400, 7):
        monkeypatch.setattr(text, "BLOCK", size)
        assert told(content) == expected, size


def test_a_long_run_of_phh_after_pokerstars_text_is_read_whole():
    content = (CASH + "".join(f"[{n}]\n{PHH}" for n in range(1000))).encode()
    assert [replay.status for replay in read_bytes(content)] == ["ok"] * 1001
    assert [play_piece(p).status for p in pieces_of(io.BytesIO(content), "")] == ["ok"] * 1001


def test_phh_may_quote_other_formats():
    quoting = f"{PHH}# {CASH.splitlines()[0]}\n_source = '''\n{CASH}{OHH}\n'''\n"
    assert told(quoting) == [("1", 1, "ok")]


def test_no_hand_is_lost_in_silence_beside_a_pokernow_log():
    assert [(n, status) for n, _, status in told(LOG + CASH)] == [("1", "ok"), ("1001", "ok")]
    first, log, last = read_bytes((CASH + LOG + DRAW).encode())
    assert (first.status, log.status, last.status) == ("ok", "unreadable", "ok")
    assert log.reason.startswith("line 37: this is a PokerNow log")


SITES = {
    "Open Hand History": OHH + "\n\n",
    "Open Hand History ": json.dumps(json.loads(OHH), indent=2) + "\n\n",
    "PokerNow's JSON": '{"generatedAt":"2025-03-01T20:00:00Z","playerId":"a","hands":[]}\n',
    "Winamax": "Winamax Poker - CashGame - HandId: #1-2-3 - 2024/05/03 20:15:09 UTC\n" + STREETS,
    "888poker": "#Game No : 1\n***** 888poker Hand History for Game 1 *****\n",
    "partypoker": "***** Hand History for Game 1 *****\n",
    "Ignition": "Ignition Hand #1 TBL#2 HOLDEM No Limit - 2024-05-03 20:15:09\n" + STREETS,
    "ACR": "Hand #1 - Holdem(No Limit) - $1/$2 - 2024/05/03 20:15:09 UTC\n" + STREETS,
    "Full Tilt": "Full Tilt Poker Game #1: Table A - $1/$2 - 20:15:09 ET - 2009/05/03\n" + STREETS,
    "CoinPoker": "CoinPoker Hand #1: NLH (1/2) 2024/05/03 20:15:09 GMT\n" + STREETS,
    "iPoker XML": '<?xml version="1.0"?>\n<session sessioncode="1">\n</session>\n',
}
OTHER_TEXT = {
    "JSON": '[{"hand": 1}]',
    "XML": "<hands><hand/></hands>",
    "a web page": "<!DOCTYPE html>\n<html>",
    "a table (CSV)": "name,net\nAnn,5\nBo,-5\n",
    "a tournament's summary": "PokerStars Tournament #1, No Limit Hold'em\nBuy-In: $1/$0.10\n",
}


@pytest.mark.parametrize("name", SITES | OTHER_TEXT)
@pytest.mark.parametrize("size", [1, 3 * text.BLOCK])
def test_text_in_another_format_is_named_once_whatever_its_size(name, size):
    sample = (SITES | OTHER_TEXT)[name]
    for encoding in "utf-8-sig", "utf-16":
        [replay] = read_bytes((sample * (1 + size // len(sample))).encode(encoding))
        assert replay.status == "unreadable"
        assert name.strip() in replay.reason
        assert "homegame does not read" in replay.reason


@pytest.mark.parametrize("name", SITES)
def test_another_sites_hands_among_ours_cost_only_themselves(name):
    first, other, last = read_bytes((CASH + SITES[name] * 2000 + DRAW).encode())
    assert (first.status, other.status, last.status) == ("ok", "unreadable", "ok")
    assert name.strip() in other.reason


def test_an_unknown_sites_text_is_not_blamed_on_its_size():
    [replay] = read_bytes((("Somewhere deal 1\n" + STREETS) * 9000).encode())
    assert "there is no hand here" in replay.reason


def zipped(*names):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in names:
            archive.writestr(name, CASH)
    return data.getvalue()


def test_archives_and_documents_are_named():
    header = tarfile.TarInfo("night.txt").tobuf()
    files = {
        "a zip archive, which homegame does not read: unpack it": zipped("night.txt"),
        "a spreadsheet": zipped("[Content_Types].xml", "xl/workbook.xml"),
        "a word processor's": zipped("[Content_Types].xml", "word/document.xml"),
        "a gzip archive": gzip.compress(CASH.encode()),
        "a tar archive": header + CASH.encode(),
        "a PDF": b"%PDF-1.7\n",
        "rich text": b"{\\rtf1\\ansi " + CASH.encode(),
        "a picture": b"\x89PNG\r\n",
    }
    for name, data in files.items():
        [replay] = read_bytes(data)
        assert f"this is {name}" in replay.reason


def test_a_zip_gives_its_histories_and_nothing_else(tmp_path):
    (tmp_path / "a.txt").write_text(CASH, "utf-8")
    (tmp_path / "b.txt").write_text(SUMMARY)
    with zipfile.ZipFile(tmp_path / "c.ZIP", "w", zipfile.ZIP_DEFLATED) as archive:
        files = {"1/a.txt": CASH, "b.txt": DRAW, "._b.txt": DRAW, "c.txt": SUMMARY, "d.txt": "Hi"}
        for name, content in files.items():
            archive.writestr(name, content)
        archive.writestr("ledger.csv", ledger_of_steals(2))
        archive.writestr("log.csv", log(*steals(1)))
    found = [
        (Path(r.file).relative_to(tmp_path).as_posix(), r.status) for r in read_hands(tmp_path)
    ]
    assert found == [
        *(("a.txt", "ok"), ("c.ZIP/1/a.txt", "duplicate")),
        *(("c.ZIP/b.txt", "ok"), ("c.ZIP/log.csv", "ok")),
    ]
    assert "3 hands: 3 ok" in homegame("replay", tmp_path).stdout
    assert "3 hands" in homegame("stats", tmp_path / "c.ZIP").stdout


def test_a_damaged_zip_is_reported_and_the_next_file_is_read(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped("night.txt").replace(b"Ann", b"Amy"))
    (tmp_path / "b.zip").write_bytes(zipped("night.txt")[:-30])
    (tmp_path / "c.txt").write_text(CASH, "utf-8")
    assert ["damaged" in replay.reason for replay in read_hands(tmp_path)] == [True, True, False]


def test_a_folder_passes_over_no_hands_in_silence(tmp_path):
    (tmp_path / "hands.zip").write_bytes(zipped("night.bin"))
    (tmp_path / "settings.json").write_text('{"sound": true}')
    result = homegame("replay", tmp_path)
    assert (result.returncode, "a zip archive" in result.stdout) == (1, True)
    (tmp_path / "a.txt").write_text(CASH, "utf-8")
    (tmp_path / "b.ohh").write_text(OHH)
    ours, other = read_hands(tmp_path)
    assert (ours.status, "Open Hand History" in other.reason) == ("ok", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_folders_notes_are_passed_over_but_no_text_with_hands(tmp_path, encoding):
    notes = "Hand #12: Bo calls too much, and posts the big blind late.\n"
    (tmp_path / "notes.txt").write_text(notes, encoding)
    assert ["no hand here" in replay.reason for replay in read_hands(tmp_path)] == [True]
    files = {
        "empty.txt": "",
        "long-notes.txt": notes * 5000,
        "notes-then-hands.txt": notes * 5000 + CASH,
        "phh.txt": PHH,
        "unknown-site.txt": "Somewhere deal 1\nSeat 1: Ann (5)\n",
        "winamax.txt": SITES["Winamax"],
    }
    with zipfile.ZipFile(tmp_path / "z.zip", "w") as archive:
        for name, content in files.items():
            (tmp_path / name).write_text(content, encoding)
            archive.writestr(name, content.encode(encoding))
    found = [(Path(replay.file).name, replay.status) for replay in read_hands(tmp_path)]
    assert [name for name, _ in found] == list(files)[2:] * 2
    assert [status for _, status in found[:4]] == ["ok", "ok", "unreadable", "unreadable"]
