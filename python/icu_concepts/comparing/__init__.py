"""What differs between two built databases, in counts."""

from icu_concepts.comparing.comparison import Comparison
from icu_concepts.comparing.databases import compare

__all__ = ["Comparison", "compare"]
