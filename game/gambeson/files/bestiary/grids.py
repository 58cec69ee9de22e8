"""A CSV file or a workbook as rows of text."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gambeson.errors import BadInput
from gambeson.files.reading import MOST_BYTES, MOST_MEGABYTES, read_bytes, read_text

MOST_MONSTERS = 10_000
MOST_COLUMNS = 200
MOST_TITLE_ROWS = 30
SEPARATORS = ",;\t|:"
WORKBOOKS = (".xlsx", ".xlsm")
_UNREAD = (".xls", ".ods", ".numbers")
_PLAIN = str.maketrans("−–—‐⁄’′×", "----/''x", "\u200b\ufeff")


class NumberedRow(NamedTuple):
    number: int
    cells: list[str]


class Worksheet(NamedTuple):
    title: str  # a worksheet's
    lines: list[NumberedRow]  # those that are not empty


def too_many() -> BadInput:
    return BadInput(f"it has more than the limit of {MOST_MONSTERS:,} monsters; split it into several files")


def read_grids(path: Path, likeness: Callable[[list[str]], int]) -> list[Worksheet]:
    """`likeness` says how much a row looks like a header. The separator is the one that finds the best."""
    if path.suffix.lower() in _UNREAD:
        raise BadInput(f"{path.suffix} files cannot be read; save it as .xlsx or .csv")
    if path.suffix.lower() in WORKBOOKS:
        return _workbook(read_bytes(path))
    lines = [line + "\n" for line in read_text(path).split("\n")]

    def best_header(separator: str) -> int:
        top = islice(_filled(_records(lines, separator)), MOST_TITLE_ROWS)
        return max((likeness(line.cells) for line in top), default=0)

    return [Worksheet("", _limited(_records(lines, max(SEPARATORS, key=best_header))))]


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, Iterable[object]]]:
    start = 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader, before = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True), start
        try:
            for cells in reader:
                yield start + 1, cells
                start = before + reader.line_num
        except csv.Error:  # a stray quote spoils its own line, and must not swallow those below
            line = lines[start][: csv.field_size_limit()]
            yield start + 1, next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            start += 1


def _workbook(raw: bytes) -> list[Worksheet]:
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(raw)).infolist()) > MOST_BYTES:
            raise BadInput(f"unpacked, it is larger than the limit of {MOST_MEGABYTES} MB")
        grids = []
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            for sheet in openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs state them wrongly
                grids.append(
                    Worksheet(sheet.title, _limited(enumerate(sheet.iter_rows(values_only=True), 1)))
                )
        return grids
    except BadInput:
        raise
    except Exception:  # openpyxl raises whatever its zip and XML readers do
        raise BadInput("this is not an xlsx workbook, or it is damaged or has a password") from None


def _limited(rows: Iterable[tuple[int, Iterable[object]]]) -> list[NumberedRow]:
    lines = list(islice(_filled(rows), MOST_MONSTERS + MOST_TITLE_ROWS + 1))
    if len(lines) > MOST_MONSTERS + MOST_TITLE_ROWS:
        raise too_many()
    return lines


def _filled(rows: Iterable[tuple[int, Iterable[object]]]) -> Iterator[NumberedRow]:
    for number, row in rows:
        cells = [_text(cell) for cell in islice(row, MOST_COLUMNS + 1)]
        while cells and not cells[-1]:
            cells.pop()
        if any(cell.strip("-:= ") for cell in cells):
            yield NumberedRow(number, cells)


def _text(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, date):
        return f"{cell:%Y-%m-%d}"
    return " ".join(unicodedata.normalize("NFC", str(cell)).split())


def plain(cell: str) -> str:
    """With typeset signs as a keyboard has them, and empty if it only says that there is nothing."""
    text = unicodedata.normalize("NFKC", cell).translate(_PLAIN).strip().lstrip("'=")
    if re.fullmatch(r"\(\d+\)|\d+-", text):  # a spreadsheet's other ways to show a negative number
        return "-" + text.strip("()-")
    if re.fullmatch(r"-?\d(\.\d+)?E[+-]\d\d", text):
        return f"{float(text):.10g}"
    return "" if text.casefold() in ("-", "--", "n/a", "na", "none", "null", "nil") else text
