"""Concepts and options as a paper needs them: in words, and as SQL."""

from icu_concepts.describing.paragraph import methods
from icu_concepts.describing.query import sql

__all__ = ["methods", "sql"]
