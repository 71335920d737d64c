"""The order in which the rules of redaction apply to a text that is kept."""

import json
import re
from dataclasses import dataclass
from typing import Any

from icu_concepts.bench.packaging import patients
from icu_concepts.bench.packaging.machine import SECRET_FIELD, Machine
from icu_concepts.bench.packaging.rows import without_rows
from icu_concepts.bench.packaging.salt import Salt

# Digits that are known to be harmless stand as private-use characters while the other rules run.
_STAND_INS = "".join(chr(0xE000 + digit) for digit in range(10))
_HIDE = str.maketrans("0123456789", _STAND_INS)
_SHOW = str.maketrans(_STAND_INS, "0123456789")
_STARTS_AS_JSON = re.compile(r'\s*(?:\{\s*\\*"|\[\s*(?:[\[{]|\\*"[^"]*"\s*[,\]]|\d+\s*,))')


@dataclass(frozen=True)
class Scrubber:
    salt: Salt
    machine: Machine

    def withheld(self, value: object) -> str:
        return self.salt.placeholder(value if isinstance(value, str) else json.dumps(value))

    def agent_text(self, text: str) -> str:
        """A message, SQL or code: written by someone who had seen the data."""
        if _STARTS_AS_JSON.match(text):
            return self.withheld(text)
        text = self.machine.remove_from(text.translate(_SHOW))
        text = patients.VOCABULARY.sub(lambda found: found[0].translate(_HIDE), text)
        text = without_rows(patients.without_dates(text), lambda row: self.withheld(row).translate(_HIDE))
        text = patients.without_named_identifiers(patients.without_ages(text), self.salt.pseudonym)
        return patients.without_unexplained_numbers(text, self.salt.pseudonym).translate(_SHOW)

    def own_text(self, text: str) -> str:
        """An instruction or a setting: written before the run, so its thresholds, years and versions stay."""
        text = patients.without_named_identifiers(self.machine.remove_from(text), self.salt.pseudonym)
        text = re.sub(r"(?<!\d)2[12]\d\d-\d\d-\d\d(?:[T ][\d:]+)?", "[date]", text)
        return patients.without_long_numbers(text, self.salt.pseudonym)

    def own_value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {
                key: "[secret]" if SECRET_FIELD.search(key) and item else self.own_value(item)
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self.own_value(item) for item in value]
        if isinstance(value, str):
            # Within a text, a path would seem to end at its first blank.
            return "[path]" if value.startswith("/") else self.own_text(value)
        return value
