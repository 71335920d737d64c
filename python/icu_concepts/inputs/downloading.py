"""Fetches one of PhysioNet's open demos, and checks each file against the release's list of checksums."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from icu_concepts.database.hashes import file_sha256
from icu_concepts.database.opening import PathLike
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.inputs.files import input_files, table_of
from icu_concepts.inputs.verification import CHECKSUMS
from icu_concepts.library.sources import source_tables

PHYSIONET = "https://physionet.org/files/"
LICENCE = "LICENSE.txt"

_TABLE_SUFFIX = ".csv.gz"
_LISTED = re.compile(r"([0-9a-f]{64}) [ *]?(\S.*)")
# No part starts with a dot, and there is no root, drive or backslash: such a name stays in its folder on any system.
_PLAIN_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*", re.ASCII)


@dataclass(frozen=True)
class Demo:
    dataset: str
    release: str


DEMOS = {
    "mimic-iv-demo": Demo("mimic-iv", "mimic-iv-demo/2.2"),
    "eicu-demo": Demo("eicu", "eicu-crd-demo/2.0.1"),
}


def download(demo: str, folder: PathLike, *, base_url: str = PHYSIONET, progress: bool = True) -> Path:
    """Fetch the tables, licence and checksums of `mimic-iv-demo` or `eicu-demo` into a folder, and return its path.

    Files that are there already are checked and kept. If one differs from the release's, nothing is fetched.
    """
    if demo not in DEMOS:
        raise UsageError(f"There is no demo '{demo}'. The demos are: {', '.join(DEMOS)}.")
    if folder == "":
        raise UsageError("The name of the folder is empty.")
    if not re.match(r"https?://[^/]", base_url):
        raise UsageError(f"The base address must start with https:// or http://, unlike '{base_url}'.")
    release, target = f"{base_url.rstrip('/')}/{DEMOS[demo].release}/", Path(folder).expanduser().resolve()
    try:
        with _scratch_folder(target) as scratch:
            listing = _fetch(release + CHECKSUMS, None, scratch)
            wanted = _wanted_files(listing, release + CHECKSUMS)
            present = _present_files(target, {CHECKSUMS: file_sha256(listing), **wanted})
            _check_no_other_copy(target, wanted)
            listing.replace(target / CHECKSUMS)
            for number, (name, checksum) in enumerate(wanted.items(), start=1):
                if progress:
                    action = "Keeping" if name in present else "Fetching"
                    print(f"[{number}/{len(wanted)}] {action} {name}", file=sys.stderr)
                if name not in present:
                    (target / name).parent.mkdir(parents=True, exist_ok=True)
                    _fetch(release + name, checksum, scratch).replace(target / name)
    except OSError as error:
        raise IcuConceptsError(f"Cannot download into {target}: {error.strerror}.") from None
    return target


@contextmanager
def _scratch_folder(target: Path) -> Iterator[Path]:
    """Where files wait until they are checked. Its name is fixed, so that the next run clears up after a kill."""
    scratch = target / ".icu-concepts-download"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _wanted_files(listing: Path, url: str) -> dict[str, str]:
    """The checksums of the tables and the licence, by name."""
    lines = listing.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    entries = [_LISTED.fullmatch(line.strip()) for line in lines if line.strip()]
    listed = {entry[2].removeprefix("./"): entry[1] for entry in entries if entry}
    if not all(entries) or not any(name.endswith(_TABLE_SUFFIX) for name in listed):
        raise IcuConceptsError(f"{url} is not a list of tables' checksums. A login page may have answered instead.")
    wanted = {name: checksum for name, checksum in listed.items() if name == LICENCE or name.endswith(_TABLE_SUFFIX)}
    for name in wanted:
        if not _PLAIN_NAME.fullmatch(name):
            raise IcuConceptsError(f"{url} lists {name!r}, which is not a plain name inside the folder.")
    return wanted


def _present_files(target: Path, checksums: dict[str, str]) -> set[str]:
    for name in checksums:
        path = target / name
        if path.exists() and not (path.is_file() and file_sha256(path) == checksums[name]):
            raise IcuConceptsError(f"{path} differs from the release's file. Move it away, or choose another folder.")
        if not path.exists() and not path.resolve().is_relative_to(target):
            raise IcuConceptsError(f"{path} would be written outside {target}, through a link. Choose another folder.")
    return {name for name in checksums if (target / name).exists()}


def _check_no_other_copy(target: Path, wanted: dict[str, str]) -> None:
    """The demo's tables would stand beside those of the user's own data, or among them."""
    for file in input_files(target):
        below = file.relative_to(target)
        # A build looks one folder down, where a table is a file or a folder of shards.
        is_table = any(table_of(Path(part)) or part.lower() in source_tables() for part in below.parts[:2])
        if is_table and below.as_posix() not in wanted:
            raise IcuConceptsError(f"{file} belongs to another copy of the data. Choose another folder.")


def _fetch(url: str, checksum: str | None, scratch: Path) -> Path:
    import pooch
    import requests

    logger = pooch.get_logger()
    level = logger.level
    logger.setLevel("WARNING")
    over_http = pooch.HTTPDownloader(chunk_size=1 << 16, headers={"Accept-Encoding": "identity"})

    def downloader(url: str, file: str, registry: None) -> None:
        Path(file).unlink()  # pooch made it for its owner's eyes only, which would lock out a shared folder's users.
        over_http(url, file, registry)

    again = "Run the command again to go on."
    try:
        return Path(pooch.retrieve(url, checksum, path=scratch, downloader=downloader))
    except requests.HTTPError as error:
        status = "with an error" if error.response is None else error.response.status_code
        raise IcuConceptsError(f"Cannot fetch {url}: the server answered {status}.") from None
    except requests.exceptions.SSLError:
        raise IcuConceptsError(f"Cannot fetch {url}: no secure, trusted connection could be made.") from None
    except requests.RequestException:
        raise IcuConceptsError(f"Cannot fetch {url}: the server cannot be reached, or broke off. {again}") from None
    except ValueError:
        raise IcuConceptsError(f"{url} does not match its checksum in {CHECKSUMS}, and was not kept. {again}") from None
    finally:
        logger.setLevel(level)
