"""Scores an answer against a reference, by the rules of M4Bench. docs/scoring.md states them."""

from icu_concepts.scoring.evaluator import score, score_files
from icu_concepts.scoring.result import BrokenReferenceError, Difference, Score

__all__ = ["BrokenReferenceError", "Difference", "Score", "score", "score_files"]
