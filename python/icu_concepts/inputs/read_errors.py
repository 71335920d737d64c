"""Why a file could not be read. DuckDB quotes the cells that it fails on, so its errors are never repeated."""

import re


def read_error(text: str, longest_line: int) -> str | None:
    """A clause for an engine's error about a file's form or values; None for any other error.

    `longest_line` is the limit that the reader was given, in bytes.
    """
    line = re.search(r"CSV Error on Line: (\d+)", text)
    place = f"line {line[1]}" if line else "a row"
    if column := re.search(r'Error when converting column "(\w+)"', text):
        kind = re.search(r"being converted as type (\w+)", text)
        return f"{place} has a value in {column[1]} that is not a valid {kind[1].lower() if kind else 'one'}"
    if counts := re.search(r"Expected Number of Columns: (\d+) Found: (\d+)", text):
        if counts[2] == "1":
            return f"{place} has 1 column, not {counts[1]}: it has no separator, and may hold only blanks or a note"
        return f"{place} has {counts[2]} columns, not {counts[1]}"
    if re.search("FAILED_TO_CREATE_PLAN_FOR_DIRECT_QUERY|CANNOT_READ_FILE_FOOTER", text):
        return "it has a Parquet file that is cut short, damaged or closed to Spark"
    if "GZIP" in text:
        return "it is cut off, damaged or not a gzip file"
    if "Maximum line size" in text or "Parallel CSV Reader" in text:
        return f"a line is longer than {longest_line:,} bytes, or a quote is not closed"
    if "unterminated quote" in text:
        return f"{place} has a quote that is not closed"
    if "Invalid unicode" in text or "Invalid string encoding" in text:
        return f"{place} is not UTF-8 text"
    if "state machine reached an invalid state" in text:
        return "it has mixed line endings (LF, CRLF or CR), or a stray quote"
    if line or "Error when sniffing file" in text or "CSV Parser" in text:
        return f"{place} is not well-formed CSV: look for mixed line endings and stray quotes"
    if re.search("Out of Range Error|Could not cast value .* to DECIMAL|out of range for the destination", text):
        return "a value is too large, or outside the range of a calculation"
    if re.search("Conversion Error|invalid input syntax|out of range for type|CAST_INVALID_INPUT|CAST_OVERFLOW", text):
        column = re.search(r"from source column \"?(\w+)", text)
        return f"a value{f' in {column[1]}' if column else ''} is not of the column's type"
    return None
