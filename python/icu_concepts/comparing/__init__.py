"""What differs between two built databases, in counts."""

from icu_concepts.comparing.databases import compare
from icu_concepts.comparing.result import Comparison

__all__ = ["Comparison", "compare"]
