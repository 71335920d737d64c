"""Takes the calls of a quirk out of a model's text, for a database that never had it."""

import ast
import re

from icu_concepts.library.sql_text import split_at_commas


def without_quirk(sql: str, option: str) -> str:
    """What remains is what the call gives under `corrected`: its first argument, or nothing."""
    name = rf"quirk_{option}(?:__\w+)?"
    call = rf"\{{\{{ {name}\((?P<arguments>(?:(?!\}}\}}).)*)\) \}}\}}"
    sql = re.sub(rf"(?m)^ *\{{\{{ {name}\(\) \}}\}}\n", "", sql)
    return re.sub(call, lambda found: _first_argument(found["arguments"]), sql, flags=re.DOTALL)


def _first_argument(arguments: str) -> str:
    first = next(split_at_commas(arguments)).strip()
    if not first or re.match(r"\w+=", first):
        return ""
    parsed = ast.parse(first, mode="eval").body
    return str(parsed.value) if isinstance(parsed, ast.Constant) else f"{{{{ {first} }}}}"
