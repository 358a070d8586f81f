"""The analysts' tables in Arrow's form, which pandas, Polars and DuckDB all take."""

from typing import Any, NamedTuple

import numpy as np

from homegame.history.statistics.columns import TABLES, Column, Table, tables_of
from homegame.history.statistics.reading import SheetReader, Source
from homegame.history.statistics.sheet import Rows, Sheet

NO_ARROW = "these tables need pyarrow: install it, or homegame with its `tables` extra"


class Tables(NamedTuple):
    """Each is a `pyarrow.Table`, and `hand_id` joins them."""

    hands: Any
    players: Any
    actions: Any


def pyarrow() -> Any:
    try:
        import pyarrow
    except ImportError:
        raise ImportError(NO_ARROW, name="pyarrow") from None
    return pyarrow


def hand_tables(source: Source, **options: Any) -> Tables:
    """A row for each hand, each player in it and each action. The options are those of `stats`."""
    arrow, reading = pyarrow(), SheetReader(source, **options)
    batches: dict[str, list[Any]] = {name: [] for name in TABLES}
    for sheet in reading.sheets(with_actions=True):
        for name, table in tables_of(sheet, reading.hands - len(sheet.hands) + 1).items():
            batches[name].append(batch_of(table))
    return Tables(*(arrow.Table.from_batches(batches[name], schema_of(name)) for name in TABLES))


def schema_of(name: str) -> Any:
    return batch_of(tables_of(Sheet(), 1)[name]).schema


def batch_of(table: Table) -> Any:
    return pyarrow().record_batch({name: array_of(column) for name, column in table.items()})


def array_of(column: Column) -> Any:
    """From buffers, since `pyarrow.array` would first take half a second to import pandas."""
    arrow, (_, values, picks) = pyarrow(), column
    kind: str = column.kind
    if kind == "string":
        missing, buffers = string_buffers(values, picks)
    elif kind == "time":
        times = np.array(values, "datetime64[us]")
        kind, missing, buffers = "timestamp[us]", np.isnat(times), [times.view(np.int64)]
    elif kind == "bool":
        missing, buffers = np.zeros_like(values), [np.packbits(values, bitorder="little")]
    else:
        missing = np.isnan(values)
        buffers = [np.where(missing, 0, values).astype(kind)]
    valid = arrow.py_buffer(np.packbits(~missing, bitorder="little")) if missing.any() else None
    data = [valid, *map(arrow.py_buffer, buffers)]
    return arrow.Array.from_buffers(arrow.type_for_alias(kind), len(missing), data)


def string_buffers(values: list[str], picks: Rows) -> tuple[Rows, list[Any]]:
    """Which are missing; and where each ends, and all of their bytes."""
    # A path may hold bytes that are not text.
    encoded = np.array([value.encode(errors="replace") for value in values], object)
    sizes = np.fromiter(map(len, encoded), np.int32, len(encoded))[picks]
    offsets = np.zeros(len(sizes) + 1, np.int32)
    np.cumsum(sizes, out=offsets[1:])
    return sizes == 0, [offsets, b"".join(encoded[picks].tolist())]
