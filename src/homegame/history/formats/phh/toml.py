"""Values as TOML, each on one line. Libraries would break lines, and write money as floats."""

import json
import re
from collections.abc import Sequence
from datetime import date, datetime, time
from functools import lru_cache
from typing import Any

BARE_KEY = re.compile(r"[A-Za-z0-9][\w-]*|_[\w-]*", re.ASCII)
PLAIN_TEXT = re.compile(r"[ -&(-~]*")


class Written(str):
    """A value that is TOML already."""


@lru_cache(maxsize=256)
def key(name: str) -> str:
    return name if BARE_KEY.fullmatch(name) else basic_string(name)


def basic_string(text: str) -> str:
    """It is a JSON string in which all that is unprintable is escaped."""
    quoted = json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False)
    return "".join([char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted])


def string(text: str) -> str:
    return f"'{text}'" if PLAIN_TEXT.fullmatch(text) else basic_string(text)


def strings(texts: Sequence[str]) -> str:
    if texts and PLAIN_TEXT.fullmatch("".join(texts)):
        return "['" + "', '".join(texts) + "']"
    return toml(list(texts))


def toml(value: Any) -> str:
    if isinstance(value, str):
        return value if isinstance(value, Written) else string(value)
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join([f'{key(name)} = {toml(item)}' for name, item in value.items()])}}}"
    if isinstance(value, datetime | date | time):
        return value.isoformat()
    return str(value).lower()
