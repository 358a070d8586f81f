"""Writes the analysts' tables as they are read, so that any number of hands fits in memory."""

import csv
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from math import isnan
from pathlib import Path
from typing import Any

import numpy as np

from homegame.files import draft_of
from homegame.history.statistics import arrow
from homegame.history.statistics.columns import TABLES, Column, Table, tables_of
from homegame.history.statistics.sheet import Sheet

ROWS_PER_GROUP = 100_000
NUMBERS = {"int8": int, "int64": int, "float64": float, "bool": bool}


class ParquetFile:
    def __init__(self, path: Path, name: str) -> None:
        from pyarrow.parquet import ParquetWriter

        self.writer = ParquetWriter(path, arrow.schema_of(name))
        self.batches: list[Any] = []

    def write(self, table: Table) -> None:
        self.batches.append(arrow.batch_of(table))
        if sum(map(len, self.batches)) >= ROWS_PER_GROUP:
            self.flush()

    def flush(self) -> None:
        if self.batches:
            self.writer.write_table(arrow.pyarrow().Table.from_batches(self.batches))
        self.batches = []

    def close(self) -> None:
        with self.writer:
            self.flush()


class CsvFile:
    def __init__(self, path: Path, name: str) -> None:
        # Without the mark, Excel takes UTF-8 for another encoding.
        self.file = path.open("w", encoding="utf-8-sig", errors="replace", newline="")
        self.writer = csv.writer(self.file)
        self.writer.writerow(tables_of(Sheet(), 1)[name])

    def write(self, table: Table) -> None:
        self.writer.writerows(zip(*map(cells_of, table.values()), strict=True))

    def close(self) -> None:
        self.file.close()


def cells_of(column: Column) -> list[Any]:
    from homegame.club.sheets import as_text

    kind, values, picks = column
    if kind == "time":
        return list(values)
    if kind == "string":
        cells = [as_text(value) for value in values]
    else:
        values, picks = np.unique(values, return_inverse=True)
        cells = ["" if isnan(value) else str(NUMBERS[kind](value)) for value in values.tolist()]
    return list(np.array(cells, object)[picks])


KINDS: dict[str, type[ParquetFile | CsvFile]] = {"parquet": ParquetFile, "csv": CsvFile}


def paths_in(folder: Path, kind: str) -> dict[str, Path]:
    return {name: folder / f"{name}.{kind}" for name in TABLES}


@contextmanager
def table_files(folders: dict[str, Path]) -> Iterator[Callable[[Sheet], None]]:
    """Files that are there are replaced only once all is written, and never with nothing."""
    files: list[tuple[str, ParquetFile | CsvFile]] = []
    written = 0

    def write(sheet: Sheet) -> None:
        nonlocal written
        if not files:
            for kind, name, draft in drafts:
                files.append((name, opened.enter_context(closing(KINDS[kind](draft, name)))))
        tables = tables_of(sheet, written + 1)
        for name, file in files:
            file.write(tables[name])
        written += len(sheet.hands)

    for folder in folders.values():
        folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as opened:
        drafts = [
            (kind, name, opened.enter_context(draft_of(path)))
            for kind, folder in folders.items()
            for name, path in paths_in(folder, kind).items()
        ]
        yield write
