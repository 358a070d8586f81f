"""Writing a file so that an interruption leaves the old one or the new one, never half of one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any


@contextmanager
def replacing(path: Path, mode: str = "wb") -> Iterator[IO[Any]]:
    if path.exists() and not path.is_file():
        raise ValueError(f"{path} is not an ordinary file")
    if not path.parent.is_dir():
        raise ValueError(f"there is no folder {path.parent}")
    draft = path.with_name(path.name + ".part")
    try:
        with draft.open(mode, encoding=None if "b" in mode else "utf-8") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
