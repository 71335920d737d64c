"""The bar that a terminal shows while a campaign runs."""

import re

from icu_concepts.bench.running.progress import tallying


def test_a_long_name_leaves_the_clock_and_the_time_left_whole(monkeypatch, capsys):
    for name, value in {"TTY_COMPATIBLE": "1", "FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "80"}.items():
        monkeypatch.setenv(name, value)
    with tallying(["task"] * 3, [("task", 1500)]) as tally:
        tally.begin("mimic-vasopressor-equivalents-raw, with-skill-rawsql, obfuscated, trial 1")
    shown = re.sub(r"\x1b\[[\d;?]*\w", "", capsys.readouterr().err)
    assert re.search(r"1/4 \d:\d\d:\d\d About 1 h 15 min left\. mimic-vasopressor", shown)
