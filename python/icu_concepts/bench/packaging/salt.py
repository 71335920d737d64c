"""Placeholders and pseudonyms, keyed so that nobody can find a value by hashing guesses."""

import hmac
import os
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from icu_concepts.errors import IcuConceptsError

SALT_FILE = ".package-salt"
_SALT_BYTES = 32
# A tag without digits can never be taken for an identifier.
_AS_LETTERS = str.maketrans("0123456789", "ghijklmnop")


@dataclass(frozen=True)
class Salt:
    key: bytes = field(repr=False)

    def placeholder(self, text: str) -> str:
        return f"[withheld {len(text):,} characters #{self._tag(text)}]"

    def pseudonym(self, identifier: str) -> str:
        return f"ID_{self._tag(identifier)}"

    def _tag(self, text: str) -> str:
        return hmac.digest(self.key, text.encode(errors="surrogatepass"), "sha256").hex()[:12].translate(_AS_LETTERS)


def salt_of(campaign: Path) -> Salt:
    """It stays in the campaign, so that packaging again gives the same pseudonyms."""
    file = campaign / SALT_FILE
    if not file.exists():
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as new:
            new.write(secrets.token_bytes(_SALT_BYTES))
    if len(key := file.read_bytes()) != _SALT_BYTES:
        raise IcuConceptsError(f"{file} is damaged. Delete it to package with a new salt, and so new pseudonyms.")
    return Salt(key)
