"""What a test needs from outside the repository."""

import os

import pytest


def need(is_there, message):
    """Skips the test without it, or fails it in CI, which must run them all."""
    if not is_there:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(message)
