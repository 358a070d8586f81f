"""Writing a file so that an interruption leaves the old one or the new one, never half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any


@contextmanager
def draft_of(path: Path, permissions: int = 0o666) -> Iterator[Path]:
    """An empty file, which takes the place of `path` if the block ends well and has filled it.

    It is no more widely readable than the file that it replaces. A link to that file stays a link.
    """
    if path.exists() and not path.is_file():
        raise ValueError(f"{path} is not an ordinary file")
    if not path.parent.is_dir():
        raise ValueError(f"there is no folder {path.parent}")
    target = path.resolve()
    draft = target.with_name(f".{target.name}.part")
    draft.unlink(missing_ok=True)  # a killed process leaves its own
    draft.touch(target.stat().st_mode & permissions | 0o600 if target.exists() else permissions)
    try:
        yield draft
        if draft.stat().st_size:
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path, mode: str = "wb") -> Iterator[IO[Any]]:
    encoding = None if "b" in mode else "utf-8"
    with draft_of(path) as draft, draft.open(mode, encoding=encoding) as file:
        yield file
