"""Within dbt's process: guards the input, and keeps the database and dbt's own files as private as it is."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from dbt.adapters.factory import get_adapter_by_type
from dbt.flags import get_flags
from dbt_common.events.event_manager_client import add_callback_to_manager
from dbt_common.exceptions import DbtRuntimeError
from duckdb import BinderException, CatalogException, DuckDBPyConnection

from icu_concepts.database.access import PRIVATE, Access
from icu_concepts.database.overwriting import check_outputs
from icu_concepts.database.record import SAMPLE
from icu_concepts.errors import IcuConceptsError
from icu_concepts.inputs.files import inputs_named_in
from icu_concepts.library.macros import MARKER

# The folders may be the user's, so only what dbt puts in them is touched.
_ARTEFACTS = (
    *("compiled", "run", "manifest.json", "run_results.json", "semantic_manifest.json", "graph_summary.json"),
    *("catalog.json", "sources.json", "perf_info.json", "partial_parse.msgpack", "graph.gpickle", "*index.html"),
)


class Privacy:
    """DuckDB makes its .wal and spill files anew many times, and only the umask can make those private at birth.

    The process may be the user's own, so the umask is put back when dbt's command ends.
    """

    def __init__(self, database: Path) -> None:
        self._database = database
        self._lock = Lock()
        self._users_umask: int | None = None
        self._has_read_record = False

    def before_opening(self) -> None:
        with _as_dbt_error():
            check_outputs([self._database], is_build=True)
            self._follow(inputs_named_in(os.environ))

    def before_writing(self, cursor: DuckDBPyConnection) -> None:
        """The file may also hold rows of an input that this run does not name."""
        with self._lock, _as_dbt_error():
            if not self._has_read_record:
                self._follow([*inputs_named_in(os.environ), *_recorded_inputs(cursor)])
                self._has_read_record = True

    def _follow(self, inputs: list[Path]) -> None:
        access = Access(self._database, *inputs)
        config, flags = get_adapter_by_type("duckdb").config, get_flags()  # type: ignore[no-untyped-call]
        # `dbt debug` has a profile but no project.
        target, logs = Path(getattr(config, "project_target_path", "target")), Path(flags.LOG_PATH)
        withheld = access.umask(self._database.resolve().parent) | access.umask(target) | access.umask(logs)
        found = os.umask(PRIVATE)
        os.umask(found | withheld)
        if self._users_umask is None:
            self._users_umask = found
            add_callback_to_manager(self._end_with_command)
        beside = [Path(f"{self._database.resolve()}{suffix}") for suffix in ("", ".wal", ".tmp")]
        access.narrow([*beside, *logs.glob("dbt.log*"), *(path for name in _ARTEFACTS for path in target.glob(name))])

    def _end_with_command(self, event: Any) -> None:
        if event.info.name == "CommandCompleted" and self._users_umask is not None:
            os.umask(self._users_umask)
            self._users_umask, self._has_read_record = None, False


def _recorded_inputs(cursor: DuckDBPyConnection) -> list[Path]:
    try:
        rows = cursor.execute("select distinct input from meta.built where input != ?", [SAMPLE]).fetchall()
    except (CatalogException, BinderException):
        return []
    return [Path(name) for (name,) in rows if name]


@contextmanager
def _as_dbt_error() -> Iterator[None]:
    try:
        yield
    except IcuConceptsError as error:
        raise DbtRuntimeError(f"{MARKER}{error}") from None
