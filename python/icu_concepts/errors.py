"""The errors that users see. Each message stands alone and holds no patient row."""


class IcuConceptsError(Exception):
    """The work could not be done. The command exits with 1."""


class UsageError(IcuConceptsError, ValueError):
    """An argument is wrong, whatever the data. The command exits with 2."""


class OutdatedWarning(UserWarning):
    """A table was read that a build has marked as outdated."""
