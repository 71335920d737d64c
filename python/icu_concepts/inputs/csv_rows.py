"""Finds where the rows of a CSV file end. DuckDB can crash on an overlong row, or pass over it if it is the last."""

import re
from io import BufferedIOBase

# A quote opens a cell only at its start, or after one blank there. Elsewhere it is text, as in 5'10".
_AT_START = rb"(?:(?<![^,;\t|\r\n])|(?<= )(?<![^,;\t|\r\n] ))"
_QUOTE = rb'(?:%s"[^"]*+(?:""[^"]*+)*+"|(?!%s)")' % (_AT_START, _AT_START)
_WHOLE_ROWS = re.compile(rb'(?:[^"\r\n]*+(?:%s[^"\r\n]*+)*+[\r\n])*+' % _QUOTE)
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class LongRow(Exception):
    """A row is longer than the limit, counting any line breaks within its quotes."""


class OpenQuote(Exception):
    """The file ends inside a quoted cell."""


def check_rows(file: BufferedIOBase, longest: int) -> None:
    """Reads the file to its end, never holding more than `longest` bytes and a line break."""
    rest = file.read(len(_BYTE_ORDER_MARK)).removeprefix(_BYTE_ORDER_MARK)
    while block := file.read(longest + 1 - len(rest)):
        rest = _after_whole_rows(rest + block)
        if len(rest) > longest:
            raise LongRow
    if _after_whole_rows(rest + b"\n"):
        raise OpenQuote


def _after_whole_rows(text: bytes) -> bytes:
    if b'"' not in text:
        return text[max(text.rfind(b"\n"), text.rfind(b"\r")) + 1 :]
    rows = _WHOLE_ROWS.match(text)
    return text[rows.end() :] if rows else text
