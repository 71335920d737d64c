"""Within dbt's process: ends the run once a source is refused. dbt would first build all that does not read it."""

from typing import Any

from dbt.flags import get_flags
from dbt_common.events.event_manager_client import get_event_manager


def stop_at_refused_source() -> None:
    """For the command that dbt is running. A second call does nothing."""
    manager = get_event_manager()
    if _on_event not in manager.callbacks:
        manager.add_callback(_on_event)


def _on_event(event: Any) -> None:
    result = event.data
    has_failed = event.info.name == "LogModelResult" and result.status == "error"
    if has_failed and result.node_info.unique_id.startswith("model.icu_concepts.stg_"):
        # `--fail-fast` from the start would also end a run at its first failed test. dbt's flags are frozen.
        object.__setattr__(get_flags(), "FAIL_FAST", True)  # type: ignore[no-untyped-call]
