"""Roll tables in xlsx, xls and ods files."""

import datetime
import io
import re
import zipfile

from printkit.problems import Mistake, Place, Problems
from printkit.reading.foreign.found import Found, as_text
from printkit.reading.foreign.grids import Grid, Line, tables_in
from printkit.reading.foreign.plain import sections
from printkit.reading.foreign.rolls import die_in
from printkit.reading.nodes import MOST_VALUES

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_UNPACKED = 60_000_000
_UNNAMED = re.compile(r"(?i)(?:sheet|tabelle|arkusz|feuil|hoja|foglio|лист|planilha) ?\d*")


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    return as_text(value.date() if isinstance(value, datetime.datetime) else value)


def _refuse_vast(data: bytes) -> None:
    """The reader fills a rectangle out to the furthest cell, which can take gigabytes."""
    vast = Mistake(
        "this spreadsheet is too large", "the limit is a million cells, counted to its furthest one"
    )
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > _MOST_UNPACKED:
            raise vast
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                cells = re.findall(rb' r="([A-Z]+)(\d+)"[^>/]*>', archive.read(name))
                letters = max((len(column) for column, _ in cells), default=0)
                if 26**letters * max((int(row) for _, row in cells), default=0) > 26 * MOST_VALUES:
                    raise vast


def spreadsheet_tables(data: bytes, file: str, problems: Problems) -> list[Found]:
    from python_calamine import CalamineError, CalamineWorkbook

    found = []
    try:
        if data.startswith(b"PK"):
            _refuse_vast(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [(name, book.get_sheet_by_name(name)) for name in book.sheet_names]
    except (CalamineError, zipfile.BadZipFile, OSError, ValueError, NotImplementedError) as error:
        raise Mistake(
            "this is not a spreadsheet that can be opened", "save it as xlsx, ods or CSV"
        ) from error
    for name, sheet in sheets:
        if sheet.height * sheet.width > MOST_VALUES:
            raise Mistake(f"the sheet '{name}' is too large", "the limit is a million cells")
        rows = enumerate(sheet.to_python(), 1 + (sheet.start or (0, 0))[0])
        lines = [Line(tuple(map(_cell, row)), Place(file, number, 1)) for number, row in rows]
        title = "" if _UNNAMED.fullmatch(name) else as_text(name)
        for section in sections(lines):
            found += tables_in(Grid(section, title, die_in(name), certain=True), problems)
    return found
