"""Lets each dbt that a test starts take over an earlier one's parse, which is two thirds of a small build.

conftest.py puts this folder on PYTHONPATH, so Python runs this file first. dbt throws its parse away when the path of
the database or of an input changes, though no node holds either. Here a parse serves wherever the project's files, the
vars, the database's name and the kinds of input are the same. A parse that dbt itself accepts comes first, so a
project that a test edits between two runs is parsed as a user's would be.
"""

import gc
import hashlib
import os
import sys
from pathlib import Path

PARSED = ("dbt_project.yml", "analyses/**/*", "macros/**/*", "models/**/*", "seeds/**/*", "tests/**/*")
NEVER_PARSED = {"partial_input", "replace", "replace_foreign_tables", "replace_with_sample", "skip_verification"}
"""Vars that only a run reads. tooling/test_shared_parses.py holds them, and the paths, to that."""


def inputs(loader):
    return sorted(name for name in loader.root_project.project_env_vars if os.environ.get(name))


def own_file(loader):
    return Path(loader.root_project.project_target_path, "partial_parse.msgpack")


def shared_file(loader):
    config, profile = loader.root_project, loader.root_project.credentials
    variables = sorted(var for var in config.cli_vars.items() if var[0] not in NEVER_PARSED)
    key = hashlib.sha256(repr((variables, profile.type, profile.database, profile.schema, inputs(loader))).encode())
    roots = [Path(project.project_root) for project in loader.all_projects.values()]
    for file in sorted(file for root in roots for pattern in PARSED for file in root.glob(pattern) if file.is_file()):
        key.update(bytes(file) + file.read_bytes())
    return Path(os.environ["SHARED_DBT_PARSES"], key.hexdigest())


def traces(loader):
    """What tells dbt that a path or var has changed, by the blank that stands for it in a shared file."""
    from msgpack import packb

    state = loader.manifest.state_check
    return {
        b"<<vars>>": state.vars_hash.checksum.encode(),
        b"<<profile>>": state.profile_hash.checksum.encode(),
        b"<<inputs>>": state.project_env_vars_hash.checksum.encode(),
        **{f"<<{name}>>".encode(): packb(name) + packb(os.environ[name]) for name in inputs(loader)},
    }


def share_parses():
    from dbt.parser.manifest import ManifestLoader

    read, write = ManifestLoader.read_manifest_for_partial_parse, ManifestLoader.write_manifest_for_partial_parse

    def read_or_take_over(loader):
        manifest = read(loader)
        if manifest is None and (shared := shared_file(loader)).exists():
            parse = shared.read_bytes()
            for blank, trace in traces(loader).items():
                parse = parse.replace(blank, trace)
            own_file(loader).parent.mkdir(parents=True, exist_ok=True)
            own_file(loader).write_bytes(parse)
            manifest = read(loader)
        gc.freeze()  # All this lives as long as dbt, and its exit would spend a second on searching it for garbage.
        gc.enable()
        return manifest

    def write_and_share(loader):
        write(loader)
        gc.freeze()
        if loader.saved_manifest is None:
            parse, shared = own_file(loader).read_bytes(), shared_file(loader)
            for blank, trace in traces(loader).items():
                parse = parse.replace(trace, blank)
            unfinished = shared.with_suffix(f".{os.getpid()}")
            unfinished.write_bytes(parse)
            unfinished.replace(shared)

    ManifestLoader.read_manifest_for_partial_parse = read_or_take_over
    ManifestLoader.write_manifest_for_partial_parse = write_and_share


if os.environ.get("SHARED_DBT_PARSES") and any("from dbt.cli.main import" in word for word in sys.orig_argv):
    gc.disable()
    share_parses()
