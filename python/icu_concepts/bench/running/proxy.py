"""One run's tinyproxy, which lets only the listed hosts through, and the record made from its log."""

import re
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from icu_concepts.bench.running.hosts import Host
from icu_concepts.bench.running.programs import program
from icu_concepts.bench.running.relay import relay
from icu_concepts.errors import IcuConceptsError

_LOOPBACK = "127.0.0.1"
_SECONDS_TO_START = 30
_SETTINGS = """\
Listen 127.0.0.1
Port {port}
Timeout 3600
LogFile "log"
LogLevel Connect
Filter "filter"
FilterURLs Yes
FilterExtended Yes
FilterDefaultDeny Yes
"""
_REQUEST = re.compile(r"^CONNECT +(\w+ +\d+ [\d:]+)\S* \[\d+\]: Request \(file descriptor \d+\): (\S+) +(\S+)", re.M)
_REFUSAL = re.compile(r'^NOTICE .*?\]: Proxying refused on filtered url "(.*)"$', re.M)


@dataclass(frozen=True)
class Connection:
    time: str
    method: str
    host: str | None
    port: int | None
    allowed: bool


@dataclass(frozen=True)
class Proxy:
    folder: Path
    hosts: Sequence[Host]
    process: subprocess.Popen[bytes]

    @property
    def socket(self) -> Path:
        return self.folder / "socket"

    def connections(self) -> list[Connection]:
        if self.process.poll() is not None:
            raise IcuConceptsError("tinyproxy stopped during a run, so that run has no result. Use --resume.")
        return read_log((self.folder / "log").read_text(errors="replace"), self.hosts, datetime.now(UTC))


@contextmanager
def logging_proxy(hosts: Sequence[Host]) -> Iterator[Proxy]:
    with TemporaryDirectory(prefix="icu-concepts-") as name, socket.socket(socket.AF_UNIX) as listener:
        folder = Path(name)
        with socket.create_server((_LOOPBACK, 0)) as free:
            port = free.getsockname()[1]
        (folder / "settings").write_text(_SETTINGS.format(port=port))
        (folder / "filter").write_text("".join(map(_filter_lines, hosts)))
        # bubblewrap is here only so that the proxy cannot outlive a runner that is killed.
        tied = [program("bwrap"), "--dev-bind", "/", "/", "--unshare-pid", "--die-with-parent"]
        command = [*tied, program("tinyproxy"), "-d", "-c", "settings"]
        with (folder / "messages").open("wb") as messages:
            process = subprocess.Popen(
                command, cwd=folder, env={"TZ": "UTC"}, stdout=messages, stderr=messages, start_new_session=True
            )
        try:
            proxy = Proxy(folder, hosts, process)
            _await_start(proxy, port)
            listener.bind(str(proxy.socket))
            listener.listen()
            relay(listener, lambda: socket.create_connection((_LOOPBACK, port)))
            yield proxy
        finally:
            with suppress(OSError):
                listener.shutdown(socket.SHUT_RDWR)
            process.kill()
            process.wait()


def read_log(log: str, hosts: Sequence[Host], now: datetime) -> list[Connection]:
    """Paths and queries are left out, since they can hold data or keys."""
    refused = set(_REFUSAL.findall(log))
    connections = []
    for stamp, method, target in _REQUEST.findall(log):
        year = now.year - (stamp.startswith("Dec") and now.month == 1)  # The log gives none.
        when = datetime.strptime(f"{year} {stamp}", "%Y %b %d %H:%M:%S").replace(tzinfo=UTC)
        address = _address(method, target)
        allowed = address in hosts and target not in refused
        connections.append(Connection(when.isoformat(), method, *address, allowed))
    return connections


def _address(method: str, target: str) -> tuple[str | None, int | None]:
    try:
        url = urlsplit(f"https://{target}" if method == "CONNECT" else target)
        return url.hostname, url.port or {"http": 80, "https": 443}.get(url.scheme)
    except ValueError:
        return None, None


def _filter_lines(host: Host) -> str:
    """A tunnel to that port, or plain HTTP to it."""
    name = host.name.replace(".", r"\.")
    port = "(:80)?" if host.port == 80 else f":{host.port}"
    return f"^{name}:{host.port}$\n^http://{name}{port}(/|$)\n"


def _await_start(proxy: Proxy, port: int) -> None:
    deadline = time.monotonic() + _SECONDS_TO_START
    while proxy.process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((_LOOPBACK, port)):
            return
        time.sleep(0.01)
    raise IcuConceptsError(f"tinyproxy did not start: {(proxy.folder / 'messages').read_text().strip()}")
