"""Concepts and options in the words of a paper."""

from icu_concepts.describing.paragraph import methods

__all__ = ["methods"]
