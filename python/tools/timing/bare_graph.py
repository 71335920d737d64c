"""dbt's own cost: a project with our models, seeds and data tests, joined as ours are, of which each is `select 1`."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from icu_concepts.building.arguments import dbt_arguments
from icu_concepts.building.dbt_process import DBT, dbt_environment
from icu_concepts.paths import PROJECT_ROOT
from tools.timing.measuring import Cost, cost_of

_PROJECT = {"name": "bare", "profile": "bare", "models": {"+materialized": "table"}}
_PROFILE = {"bare": {"target": "file", "outputs": {"file": {"type": "duckdb", "path": "bare.duckdb", "threads": 2}}}}


def cost_of_bare_graph() -> Cost:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        settings = dbt_environment(folder / "bare.duckdb")
        cost_of([*DBT, "parse", "--quiet"], PROJECT_ROOT, settings)
        target = Path(settings["DBT_TARGET_PATH"])
        write_bare_project(json.loads((target / "manifest.json").read_bytes())["nodes"], folder)
        shutil.rmtree(target)
        arguments = dbt_arguments({}, [], full_refresh=False, threads=None)
        return cost_of([*DBT, *arguments, "--quiet"], folder, settings | {"DBT_PROFILES_DIR": name})


def write_bare_project(nodes: Mapping[str, Mapping[str, Any]], folder: Path) -> None:
    def reading(parents: Iterable[str]) -> str:
        return "".join(f"-- {{{{ ref('{nodes[parent]['name']}') }}}}\n" for parent in parents if parent in nodes)

    files = {"dbt_project.yml": json.dumps(_PROJECT), "profiles.yml": json.dumps(_PROFILE)}
    for node in nodes.values():
        match node["resource_type"]:
            case "seed":
                files[f"seeds/{node['name']}.csv"] = "one\n1\n"
            case "model":
                files[f"models/{node['name']}.sql"] = reading(node["depends_on"]["nodes"]) + "select 1 as one"
            case "test":
                files[f"tests/{node['name']}.sql"] = reading(node["depends_on"]["nodes"]) + "select 1 where false"
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
