"""The tutorial's blocks, run in order. A server on this machine stands in for PhysioNet."""

import os
import re
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import duckdb
import pytest

from icu_concepts.database.hashes import file_sha256
from icu_concepts.inputs.downloading import CHECKSUMS, DEMOS
from icu_concepts.paths import PROJECT_ROOT
from support.running import command_environment, run, succeeded

BLOCK = re.compile(r"(?:Save as `([^`]+)`[^\n]*\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


@pytest.fixture
def mirror(test_data, tmp_path):
    demo, release = test_data / "data" / "mimic-iv-demo", tmp_path / "mirror" / DEMOS["mimic-iv-demo"].release
    release.mkdir(parents=True)
    for part in demo.iterdir():
        if part.name != CHECKSUMS:
            (release / part.name).symlink_to(part)
    listed = [f"{file_sha256(path)} {path.relative_to(demo)}\n" for path in demo.rglob("*.csv.gz")]
    (release / CHECKSUMS).write_text("".join(listed))
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.slow
def test_the_tutorial_runs_and_prints_what_it_shows(mirror, tmp_path, monkeypatch, capsys):
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = command_environment(PATH=path, no_proxy="127.0.0.1")
    session, shell_output, outputs_checked = {}, "", 0

    for file, language, text in BLOCK.findall((PROJECT_ROOT / "docs/study/tutorial.md").read_text(encoding="utf-8")):
        if file:
            (folder / file).write_text(text, encoding="utf-8")
        elif language == "sh":
            script = text.replace("icu-concepts download", f"icu-concepts download --base-url {mirror}") + "pwd"
            shell_output = succeeded(run("bash", "-ec", script, cwd=folder, env=environment)).stdout
            folder = Path(shell_output.splitlines()[-1])
        elif language == "python":
            capsys.readouterr()
            exec(text, session)
        else:
            assert (language, capsys.readouterr().out.split()) == ("text", text.split())
            outputs_checked += 1

    assert outputs_checked == 3
    assert all((tmp_path / "work" / name).stat().st_size for name in ("table_1.csv", "flow_chart.svg"))
    for database in ("icu_concepts.duckdb", "my_study/my_study.duckdb"):
        with duckdb.connect(database, read_only=True) as connection:
            assert connection.sql("select distinct definitions from meta.built").fetchall() == [("corrected",)]
    assert re.search(r"PASS .*only_the_first_day_counts", shell_output)
    assert re.search(r"PASS .*unique_shock_index_stay_id", shell_output)
