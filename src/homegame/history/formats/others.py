"""The formats that are not read, so that a file in one of them is told what it is."""

import re

WHAT_IS_READ = "It reads PHH, PokerStars and GGPoker text, and PokerNow's CSV logs"
NO_HAND = f"there is no hand here. homegame {WHAT_IS_READ[3:]}"
UNPACK = "unpack it first"
SAVE_AS_CSV = "if it is a PokerNow log, save it as CSV"
SAVE_AS_TEXT = "save its hands as plain text"
SUFFIXES = (".ohh", ".json", ".xml", ".log")
PACKED = (".zip", ".gz", ".tgz", ".7z", ".rar", ".tar", ".xlsx", ".xls", ".ods", ".numbers")
TOP = 1 << 12  # bytes or characters, within which a file shows what it is
LONGEST_SIGN = 300

# By a file's first bytes.
NOT_TEXT = (
    (rb"PK\x03\x04.*(xl/|opendocument\.spreadsheet|Index/)", "a spreadsheet", SAVE_AS_CSV),
    (rb"PK\x03\x04.*(word/|opendocument\.text)", "a word processor's document", SAVE_AS_TEXT),
    (rb"PK\x03\x04.*\[Content_Types\]", "a spreadsheet or an Office document", SAVE_AS_CSV),
    (rb"\xd0\xcf\x11\xe0", "a spreadsheet or an Office document", SAVE_AS_CSV),
    (rb"PK(\x03\x04|\x05\x06)", "a zip archive", UNPACK),
    (rb"\x1f\x8b\x08", "a gzip archive", UNPACK),
    (rb"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
    (rb"Rar!\x1a", "a RAR archive", UNPACK),
    (rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd", "a compressed archive", UNPACK),
    (rb".{257}ustar[\0 ]", "a tar archive", UNPACK),
    (rb"%PDF-", "a PDF", SAVE_AS_TEXT),
    (rb"\{\\rtf", "rich text (RTF)", SAVE_AS_TEXT),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp", "a picture or a video", ""),
    (rb"SQLite format 3|PGDMP", "a database", "export its hands as PokerStars text"),
    (rb"PAR1", "a Parquet table", ""),
)
ANY_NOT_TEXT = re.compile(b"|".join([row[0] for row in NOT_TEXT]), re.DOTALL)

# By how a line of it starts. Each choice begins with a plain character, which is quick to rule out.
SITES = {
    r'\{\s*"ohh"\s*:|\[\s*\{\s*"ohh"\s*:|"ohh"\s*:\s*\{': "Open Hand History",
    r'\{\s*"generatedAt".{0,60}\s*"playerId"': "PokerNow's JSON export",
    r"Winamax Poker - ": "Winamax text",
    r"\*\*\*\*\* (?:888|Pacific|Cassava).{0,30} Hand History": "888poker text",
    r"\*\*\*\*\* Hand History [fF]or Game": "partypoker text",
    r"Ignition Hand #|Bovada Hand #|Bodog.{0,8} Hand #": "Ignition or Bovada text",
    r"Full Tilt Poker Game #|FullTiltPoker Game #": "Full Tilt's own text",
    r"Game started at: |Game Hand #\d+ - |Hand #\d+ - ": "Winning Poker Network (ACR) text",
    r"Hand #\d+-\d+ - ": "Poker Mavens text",
    r"CoinPoker Hand #": "CoinPoker text",
    r"BetRivers Poker Hand #": "BetRivers text",
    r"SwCPoker Hand #": "SwC Poker text",
    r"Unibet Hand #|Game #\d+: Table": "Unibet text",
    r"Stage #\d+: ": "Absolute Poker text",
    r"GAME #\d+": "iPoker text",
    r"<session sessioncode=|<game gamecode=|<\?xml[^>]{0,80}><session ": "iPoker XML",
    r"STATE:\d+:": "a log of the Annual Computer Poker Competition",
}
SIGN = "|".join(SITES)
LINE_OF_A_SITE = rf"\n[ \t]*+({SIGN})"
# A PokerNow log or ledger is read, but not after other hands in the same file.
LOG_SIGN = r'entry[,;\t]at[,;\t]order|"entry"[,;\t]|"-- ending hand #\d|player_nickname[,;\t]'

# Nearly every site's text has one of these, also a site that is not named here.
LINE_OF_PLAY = re.compile(rb"\nSeat \d+: .*\(|posts (the )?(small|big) blind \D{0,4}\d")
# What is left to say of text in which no hand was found.
KINDS = (
    (r"\s*(PokerStars )?Tournament #\d+, ", "a tournament's summary"),
    (r"(?is)\s*(<\?xml.*?>\s*)?<(!doctype html|html)", "a web page"),
    (r"\s*<[?\w]", "XML"),
    (r'\s*(\[\s*)?\{\s*"', "JSON"),
    (r"(sep=.\n)?(.*?([,;\t]).*\n)(.*?\3.*(\n|$)){2}", "a table (CSV) that is not PokerNow's"),
)


def refusal(what: str, advice: str = "") -> str:
    return f"this is {what}, which homegame does not read" + (
        f": {advice}" if advice else f". {WHAT_IS_READ}"
    )


def why_not_text(top: bytes) -> str:
    """Why a file that starts so is not read, or "" if it may be text."""
    if not ANY_NOT_TEXT.match(top[:TOP]):
        return ""
    found = (row[1:] for row in NOT_TEXT if re.match(row[0], top[:TOP], re.DOTALL))
    return next((refusal(*words) for words in found), "")


def find_site(text: str) -> int | None:
    found = re.search(LINE_OF_A_SITE, "\n" + text)
    return found.start(1) - 1 if found else None


def why_not_site(text: str, at: int) -> str:
    """For the text at which `SIGN` matches."""
    return refusal(next(SITES[sign] for sign in SITES if re.compile(sign).match(text, at)))


def why_no_hand(text: str) -> str:
    kinds = (kind for sign, kind in KINDS if re.match(sign, text[: TOP // 4]))
    return next(map(refusal, kinds), NO_HAND)
