"""Library objects to plain data and back. A library that is not loaded has made no object."""

import datetime
import math
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from bot.sandbox.job import Column, Opaque, Table, Value

_MAX_DESCRIPTION = 300


def simplify(value: Any) -> Value:
    if pd := sys.modules.get("pandas"):
        if isinstance(value, pd.DataFrame) and value.columns.is_unique:
            columns = {name: column.tolist() for name, column in value.items()}
            dtypes = {name: str(dtype) for name, dtype in value.dtypes.items()}
            return Table(value.index.tolist(), columns, dtypes)
        if isinstance(value, pd.Series):
            return Column(value.name, value.index.tolist(), value.tolist())
        if isinstance(value, pd.Index | pd.api.extensions.ExtensionArray):
            return value.tolist()
        if value is pd.NA or value is pd.NaT:
            return math.nan
    if (sparse := sys.modules.get("scipy.sparse")) and sparse.issparse(value):
        return value.toarray()
    if isinstance(value, datetime.date | datetime.timedelta | np.datetime64):
        return str(value)
    return Opaque(type(value).__name__, _description(value))


def _description(value: object) -> str:
    try:
        return repr(value)[:_MAX_DESCRIPTION]
    except Exception:  # the program's own __repr__ is broken
        return type(value).__name__


def _index(labels: list[Value]) -> Any:
    pd = sys.modules["pandas"]
    is_default = all(type(label) is int and label == row for row, label in enumerate(labels))
    return pd.RangeIndex(len(labels)) if is_default else pd.Index(labels)


def _data_frame(table: Table) -> Any:
    frame = sys.modules["pandas"].DataFrame(table.columns, index=_index(table.index))
    for name, dtype in table.dtypes.items():
        if str(frame[name].dtype) != dtype:
            frame[name] = frame[name].astype(dtype)
    return frame


def _series(column: Column) -> Any:
    return sys.modules["pandas"].Series(column.values, _index(column.index), name=column.name)


REVIVE: dict[type, Callable[[Any], Value]] = {Table: _data_frame, Column: _series}
