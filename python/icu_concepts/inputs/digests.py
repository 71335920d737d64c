"""Files' SHA-256. Verification and the record both want it, and a file is hashed once for both."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any

BLOCK = 1 << 20
_digests: dict[tuple[Path, int, int, int], str] = {}


def file_digest(path: str | Path) -> str:
    """In hex."""
    if digest := known_digest(path):
        return digest
    with hashing(path) as file:
        while file.read(BLOCK):
            pass
        return file.digest.hexdigest()


def known_digest(path: str | Path) -> str | None:
    return _digests.get(_identity(path))


class HashedFile(io.FileIO):
    def __init__(self, path: str | Path) -> None:
        super().__init__(path)
        self.digest = sha256()

    def read(self, size: Any = -1, /) -> bytes:
        block = super().read(size)
        self.digest.update(block)
        return block


@contextmanager
def hashing(path: str | Path) -> Iterator[HashedFile]:
    """The open file. If it is read to its end, its digest is known afterwards."""
    identity = _identity(path)
    with HashedFile(path) as file:
        yield file
        if file.tell() == Path(path).stat().st_size and identity == _identity(path):
            _digests[identity] = file.digest.hexdigest()


def _identity(path: str | Path) -> tuple[Path, int, int, int]:
    status = Path(path).stat()
    return Path(path).resolve(), status.st_size, status.st_mtime_ns, status.st_ctime_ns
