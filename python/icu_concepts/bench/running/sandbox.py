"""What a command can see under bubblewrap: the system's programs, the user's mounts, and its own two folders."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from icu_concepts.bench.running import relay
from icu_concepts.bench.running.hidden import PACKAGE, installed_copies
from icu_concepts.bench.running.process import Launch, Room, agent_environment
from icu_concepts.bench.running.programs import program
from icu_concepts.errors import IcuConceptsError, UsageError

_WORKSPACE, _HOME, _RELAY, _SOCKET = "/solver/work", "/solver/home", "/run/relay.py", "/run/proxy"
_PROXY_PORT = 3128
_USER_ID = "1000"
_SYSTEM_FOLDERS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "include")
_SYSTEM_SETTINGS = (
    "alternatives",
    "ld.so.cache",
    "pki/ca-trust",
    "pki/tls/certs",
    "ca-certificates",
    "ssl/cert.pem",
    "ssl/certs",
    "ssl/openssl.cnf",
    "R",
)
_OWN_SETTINGS = {
    "passwd": f"solver:x:{_USER_ID}:{_USER_ID}::{_HOME}:/bin/sh\n",
    "group": f"solver:x:{_USER_ID}:\n",
    "hosts": "127.0.0.1 localhost\n",
}
_PROXY_VARIABLES = ("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY")
RESERVED_VARIABLES = ("HOME", "TMPDIR", "no_proxy", "NO_PROXY", *_PROXY_VARIABLES)


class Sandbox:
    def __init__(self, mounts: Sequence[Path]) -> None:
        self._bwrap = program("bwrap")
        self._mounts = checked_mounts(mounts)
        self._python = Path(sys.executable).resolve()
        self._view = _view(self._mounts, _system_folders(self._python))

    @property
    def version(self) -> str:
        return subprocess.run([self._bwrap, "--version"], capture_output=True, text=True, check=True).stdout.strip()

    @contextmanager
    def launch(self, command: str, room: Room, passed: Mapping[str, str], proxy: Path | None) -> Iterator[Launch]:
        options = [
            *("--unshare-all", "--unshare-user", "--uid", _USER_ID, "--gid", _USER_ID, "--cap-drop", "ALL"),
            *("--die-with-parent", "--new-session", "--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"),
            *("--bind", room.temporary, "/tmp", "--bind", room.home, _HOME, "--bind", room.workspace, _WORKSPACE),
            *self._view,
            *("--ro-bind", relay.__file__, _RELAY, "--chdir", _WORKSPACE),
            *(("--ro-bind", proxy, _SOCKET) if proxy else ()),
        ]
        for name, text in _OWN_SETTINGS.items():
            (room.folder / name).write_text(text)
            options += ["--ro-bind", room.folder / name, f"/etc/{name}"]
        environment = {
            **agent_environment(_HOME, "/tmp", self._mounts, passed),
            **dict.fromkeys(_PROXY_VARIABLES, f"http://127.0.0.1:{_PROXY_PORT}"),
        }
        inside = [str(self._python), "-I", "-S", _RELAY, _SOCKET, str(_PROXY_PORT), "/bin/sh", "-c", command]
        # In a file, so that `ps` in the sandbox shows no hidden location.
        with TemporaryFile(buffering=0) as file:
            file.write(b"".join(os.fsencode(str(option)) + b"\0" for option in options))
            file.seek(0)
            yield Launch([self._bwrap, "--args", str(file.fileno()), "--", *inside], environment, (file.fileno(),))


def checked_mounts(mounts: Sequence[Path]) -> list[Path]:
    absolute = [Path(os.path.normpath(mount.expanduser().absolute())) for mount in mounts]
    for mount in absolute:
        if not mount.exists():
            raise UsageError(f"There is no {mount} to mount.")
        real = mount.resolve()
        covers = any(Path(own).is_relative_to(real) for own in (_WORKSPACE, _HOME, _SOCKET, "/tmp", "/etc"))
        if covers or any(real.is_relative_to(own) for own in (_WORKSPACE, _HOME, "/proc", "/dev", "/sys", "/run")):
            raise UsageError(f"{mount} cannot be mounted, since the sandbox has its own. Put the agent elsewhere.")
    return list(dict.fromkeys(absolute))


def not_started(messages: str) -> IcuConceptsError:
    return IcuConceptsError(
        f"The sandbox did not start: {messages.strip()} bubblewrap needs user namespaces, which containers and "
        "AppArmor may forbid. --no-sandbox runs without it, and marks the runs as not publishable."
    )


def _system_folders(python: Path) -> list[Path]:
    """With the Python that runs the relay. Nothing else of /usr, since projects are kept in /usr/src."""
    prefixes = (Path("/"), Path("/usr"), Path("/usr/local"), Path(sys.base_prefix).resolve())
    folders = [prefix / name for prefix in prefixes for name in _SYSTEM_FOLDERS]
    settings = [Path("/etc", name) for name in _SYSTEM_SETTINGS]
    return [path for path in dict.fromkeys([*folders, python, *settings]) if path.exists()]


def _view(mounts: Sequence[Path], system: Sequence[Path]) -> list[str | Path]:
    """Each file appears at its real path only, so that one cover or one probe of that path is enough."""
    shown = sorted({path.resolve() for path in (*system, *mounts)})
    roots = [path for path in shown if not any(parent in shown for parent in path.parents)]
    options: list[str | Path] = [word for root in roots for word in ("--ro-bind", root, root)]
    for alias in sorted({*system, *mounts}):
        if not any(alias.is_relative_to(root) for root in roots):
            options += ["--symlink", alias.resolve(), alias]
            roots.append(alias)
    site_folders = [site for folder in system for site in folder.glob("python*/*-packages")]
    copies = {
        *(copy.resolve() for site in site_folders for copy in site.glob(f"{PACKAGE.name}*/")),
        *(copy for mount in mounts for copy in installed_copies(mount.resolve())),
    }
    for copy in sorted(copies):
        if any(copy.is_relative_to(path) for path in shown) and not copies.intersection(copy.parents):
            options += ["--tmpfs", copy, "--remount-ro", copy]
    return options
