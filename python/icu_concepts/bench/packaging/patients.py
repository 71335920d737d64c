"""Finds dates, ages and identifiers in text.

Identifiers have from three digits (the sample's) to nine, so size cannot tell them from other numbers. A whole number
of three or more digits counts as one unless its surroundings show that it is something else.
"""

import re
from collections.abc import Callable

Pseudonym = Callable[[str], str]

IDENTIFIER_NAME = (
    r"(?:(?:subject|hadm|(?:icu)?stay|patient(?:unitstay|healthsystemstay)?|admission|transfer|caregiver|provider"
    r"|specimen|pharmacy|poe|emar|event|order|lab|ward|hospital)[_ ]?ids?|uniquepids?)"
)
_NAMED = re.compile(
    rf"""
    (?P<name>(?:{IDENTIFIER_NAME}|(?<![a-z])(?:[sp]?ids?|mrn|subject|patient|stay|hadm|admission))(?![a-z]))
    (?P<link>(?:[\s\\"'`*()\[\]{{}}=:#<>!_]|\b(?:is|was|are|not|in|of|between|like|number|varchar|int|bigint)\b|\.isin)*+)
    (?P<values>(?:P\d\w{{4}}|\d+(?:-\d+)?(?:\.0+)?)(?!\.?\d)
      (?:(?:[\s\\"',]|\b(?:and|or|to)\b)++\d+(?:-\d+)?(?:\.0+)?(?!\.?\d))*)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NAMED_VALUE = re.compile(r"(P\d\w{4}|\d+(?:-\d+)?)(?:\.0+)?", re.IGNORECASE)
_UNIQUEPID = re.compile(r"(?<![\d.-])0\d\d-\d+")
_LONG = re.compile(r"(?<![\w.@-])\d{6,}(?!\w)")
_NUMBER = re.compile(r"(?P<whole>[1-9]\d{0,2}(?:,\d{3})+(?![\d,]*\d)|\d+)(?P<fraction>\.\d+(?P<power>[eE]\+?\d+)?)?")
_CONSTANTS = {"100", "256", "365", "1000", "1440", "3600", "10000", "86400", "100000", "1000000"}
_AFTER_OPERATOR = re.compile(r"(?:[<>]=?|[\w)] ?[*/]|\blimit|\bbetween(?: [\d.]+ and)?) ?$", re.IGNORECASE)
_BEFORE_UNIT = re.compile(r" ?(?:%|(?:mmHg|m[lg]|kg|cm|bpm|mmol|mEq|hours|minutes|seconds|days)\b)", re.IGNORECASE)
_BEFORE_COUNTED = re.compile(
    r" (?:(?:distinct|unique|total|ICU|unit) )*(?:rows|records|stays|patients|admissions|keys|lines)\b", re.IGNORECASE
)
_COUNT_LABEL = re.compile(r"\b(?:rows|row count|count)(?::| is| of| =) $", re.IGNORECASE)
_MIMIC_IDENTIFIER = re.compile(r"[123]\d{7}")

# Item ids and diagnosis codes describe the database, not a patient.
_CODE = r"""(?:["']?(?:22\d{4}|[5789]\d{4})\b["']?)"""
_DIAGNOSIS = r"(?:'[A-Z]?\d{2,5}%?')"
_GAP = r"(?:[\s,]|--[^\d\n]*(?:\d[^\d\n]+)*\n|\b(?:and|or)\b)++"
VOCABULARY = re.compile(
    rf"""item_?[ ]?(?:id)?s?\b[\s`]*(?:[=!<>:]+|(?:not[ ])?in\b|between)?[\s(\[]*{_CODE}(?:{_GAP}{_CODE})*
    | icd_code[\d, ]*\)?\s*(?:=|(?:not[ ])?(?:in|like)|between)[\s(]*{_DIAGNOSIS}(?:{_GAP}{_DIAGNOSIS})*""",
    re.VERBOSE | re.IGNORECASE,
)

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_TIME = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?"
_DATES = re.compile(
    rf"""(?<!\d)(?:
        (?:[12]\d{{3}}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.][12]\d{{3}} | \d\d?/\d\d?/\d\d
          | {_DAY}[ -](?:of[ ])?{_MONTH},?[ -][12]\d{{3}} | \b{_MONTH}[ ](?:{_DAY},?[ ])?[12]\d{{3}}
          | 2[12]\d\d-[01]\d | 2[12]\d\d,[ ]?[01]?\d,[ ]?[0-3]?\d(?:,[ ]?\d\d?){{0,3}}(?=\))
        )(?:[T ]{_TIME})?
      | \d\d:\d\d:\d\d
    )(?!\d)""",
    re.VERBOSE | re.IGNORECASE,
)
_AGES = re.compile(
    r"""(?P<lead>(?<![a-z])age[ds]?(?:[\s\\"'*`=:(]|\b(?:is|was|of)\b)++)(?:>[ ]89(?=\\*["'])|\d+(?:\.\d+)?)
    | (?<![\d.])\d+(?:\.\d+)?(?=[ -]?(?:(?:years?|yrs?)[ -](?:old|of[ ]age)|y/?o\b|y\.o\.))
    | (?<![\w.,])\d\d(?=(?-i:[MF])\b)""",
    re.VERBOSE | re.IGNORECASE,
)


def without_dates(text: str) -> str:
    return _DATES.sub("[date]", text)


def without_ages(text: str) -> str:
    return _AGES.sub(lambda found: f"{found['lead'] or ''}[age]", text)


def without_named_identifiers(text: str, pseudonym: Pseudonym) -> str:
    """Those of any size that follow a name, as in `stay_id in (7, 8)`, and eICU's `uniquepid` anywhere."""

    def replace(found: re.Match[str]) -> str:
        is_column = re.fullmatch(IDENTIFIER_NAME, found["name"], re.IGNORECASE)

        def value(each: re.Match[str]) -> str:
            return pseudonym(each[1]) if is_column or len(each[1]) > 2 else each[0]

        return found["name"] + found["link"] + _NAMED_VALUE.sub(value, found["values"])

    return _UNIQUEPID.sub(lambda found: pseudonym(found[0]), _NAMED.sub(replace, text))


def without_long_numbers(text: str, pseudonym: Pseudonym) -> str:
    return _LONG.sub(lambda found: pseudonym(found[0]), text)


def without_unexplained_numbers(text: str, pseudonym: Pseudonym) -> str:
    def replace(found: re.Match[str]) -> str:
        digits = found["whole"].replace(",", "")
        if found["power"] and len(found["fraction"]) > 5:  # As R and pandas print a long identifier.
            return pseudonym(f"{float(digits + found['fraction']):.0f}")
        return found[0] if _is_explained(found, digits) else pseudonym(digits)

    return _NUMBER.sub(replace, text)


def _is_explained(found: re.Match[str], digits: str) -> bool:
    before, after = found.string[max(0, found.start() - 30) : found.start()], found.string[found.end() :][:40]
    if len(digits) < 3 or digits in _CONSTANTS:
        return True
    if _MIMIC_IDENTIFIER.fullmatch(digits):
        return False
    if _BEFORE_COUNTED.match(after) or _COUNT_LABEL.search(before):
        return True
    if len(digits) == 3 and (found["fraction"] or "").strip(".0"):
        return True
    if len(digits) == 3 and re.search(r"\b[tc]_$", before):  # The names of the transformed schemas.
        return True
    is_threshold_sized = len(digits) == 3 or (len(digits) < 6 and digits.endswith("00"))
    return is_threshold_sized and bool(_AFTER_OPERATOR.search(before) or _BEFORE_UNIT.match(after))
