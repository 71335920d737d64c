"""Looks at who may read what a test wrote."""

import stat


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def open_to_others(*paths):
    """Those of these files and folders, and of all in them, that give group or others anything."""
    return [entry for path in paths for entry in (path, *path.rglob("*")) if mode(entry) & 0o077]
