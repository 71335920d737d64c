"""The outside programs that isolation needs."""

import shutil

from icu_concepts.errors import IcuConceptsError

_PACKAGES = {
    "bwrap": "`apt install bubblewrap` or `dnf install bubblewrap`",
    "tinyproxy": "`apt install tinyproxy-bin` or `dnf install tinyproxy`",
}


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise IcuConceptsError(_lacking(name))


def program_problems() -> list[str]:
    return [_lacking(name) for name in _PACKAGES if not shutil.which(name)]


def _lacking(name: str) -> str:
    return (
        f"The sandbox needs Linux and {name}, which is not on the PATH. Get it with {_PACKAGES[name]}. "
        "--no-sandbox runs without it, and marks the runs as not publishable."
    )
