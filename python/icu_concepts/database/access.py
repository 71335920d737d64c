"""What holds patient rows gets no permission for group or others that its source lacks."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from icu_concepts.errors import IcuConceptsError
from icu_concepts.inputs.files import input_files

PRIVATE = stat.S_IRWXG | stat.S_IRWXO


@dataclass(frozen=True)
class _Gate:
    """A file or folder that a reader of the source must get through."""

    group: int
    lets_group: bool
    lets_everyone: bool
    lets_group_write: bool


class Access:
    """Who can read all of these sources, each a file or an input's folder. One that does not exist limits nobody."""

    def __init__(self, *sources: Path) -> None:
        files = {file.resolve() for source in sources for file in input_files(source)}
        folders = {source.resolve() for source in sources if os.access(source, os.F_OK) and source.is_dir()}
        self._own = {_gate(path) for path in files | folders}
        self._above = {folder: _gate(folder) for folder in {up for path in files | folders for up in path.parents}}

    def umask(self, folder: Path, group: int | None = None) -> int:
        """The permissions to withhold from a file of this group in this folder. By default, from a new file."""
        folder = folder.resolve()
        # A folder above both, such as a private home, guards the copy as it does the source.
        gates = self._own | {gate for above, gate in self._above.items() if not folder.is_relative_to(above)}
        if all(gate.lets_everyone for gate in gates):
            return 0
        group = _group_of_new_files(folder) if group is None else group
        if not all(gate.lets_everyone or (gate.lets_group and gate.group == group) for gate in gates):
            return PRIVATE
        may_write = all(gate.lets_group_write and gate.group == group for gate in gates)
        return stat.S_IRWXO | (0 if may_write else stat.S_IWGRP)

    def make_folder(self, folder: Path) -> None:
        """One that exists may be the user's, and stays as it is."""
        folder.mkdir(mode=0o777 & ~self.umask(folder.resolve().parent), parents=True, exist_ok=True)

    def narrow(self, paths: Iterable[Path]) -> None:
        """Take from these files and folders of ours, and from all that is in them, what they must not have."""
        # A link to a folder leads to one of the user's, such as a scratch disk.
        for path in (path.resolve() for path in paths if not (path.is_symlink() and path.is_dir())):
            if path.exists() and (self.umask(path.parent) or self.umask(path.parent, path.stat().st_gid)):
                for entry in _tree(path):
                    with suppress(FileNotFoundError):
                        withhold(entry, self.umask(path.parent, entry.stat().st_gid))


def withhold(path: Path, permissions: int) -> None:
    mode = stat.S_IMODE(path.stat().st_mode)
    if mode & permissions:
        try:
            path.chmod(mode & ~permissions)
        except PermissionError:
            raise IcuConceptsError(
                f"{path} is open to more people than its source, and you cannot change its permissions. "
                f"Write elsewhere, or have its owner give it the mode {mode & ~permissions:o}."
            ) from None


def _tree(path: Path) -> Iterator[Path]:
    yield path
    yield from (entry for entry in path.rglob("*") if not entry.is_symlink())


def _gate(path: Path) -> _Gate:
    found = path.stat()
    is_folder = stat.S_ISDIR(found.st_mode)
    group, others = (stat.S_IXGRP, stat.S_IXOTH) if is_folder else (stat.S_IRGRP, stat.S_IROTH)
    everyone = found.st_mode & (group | others) == group | others
    lets_group = bool(found.st_mode & group) and not _has_access_list(path)
    return _Gate(found.st_gid, lets_group, everyone, is_folder or bool(found.st_mode & stat.S_IWGRP))


def _has_access_list(path: Path) -> bool:
    """With one, the group's bits are the most that any named user has, and the group itself may have nothing."""
    if sys.platform == "linux":
        with suppress(OSError):
            return "system.posix_acl_access" in os.listxattr(path)
    return False


def _group_of_new_files(folder: Path) -> int:
    found = next(place for place in (folder, *folder.parents) if place.exists()).stat()
    return found.st_gid if found.st_mode & stat.S_ISGID or sys.platform != "linux" else os.getegid()
