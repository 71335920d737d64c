"""Carries connections from the sandbox, which has no network, through a Unix socket to the proxy.

The sandbox runs this file by itself, as `relay.py SOCKET PORT COMMAND...`, so it imports only the standard library.
"""

import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread


def relay(listener: socket.socket, connect: Callable[[], socket.socket]) -> None:
    """In the background, joins each connection to a new one, until the listener is shut down."""

    def accept() -> None:
        with suppress(OSError):
            while True:
                Thread(target=_join, args=(listener.accept()[0], connect), daemon=True).start()

    Thread(target=accept, daemon=True).start()


def _join(client: socket.socket, connect: Callable[[], socket.socket]) -> None:
    with suppress(OSError), client, connect() as server:
        replies = Thread(target=_copy, args=(server, client), daemon=True)
        replies.start()
        _copy(client, server)
        replies.join()


def _copy(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(1 << 16):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def _main(path: str, port: str, *command: str) -> int:
    def connect() -> socket.socket:
        outside = socket.socket(socket.AF_UNIX)
        outside.connect(path)
        return outside

    relay(socket.create_server(("127.0.0.1", int(port))), connect)
    code = subprocess.call(command)
    return code if code >= 0 else 128 - code


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
