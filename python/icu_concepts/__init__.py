"""Tested dbt models of the derived concepts of ICU research.

>>> import icu_concepts
>>> icu_concepts.build(mimic_iv="physionet.org/files/mimiciv/3.1")
>>> sofa = icu_concepts.read("sofa")
"""

from icu_concepts.building.builder import build
from icu_concepts.building.result import BuildError, BuildResult
from icu_concepts.checking import Check, check
from icu_concepts.comparing import Comparison, compare
from icu_concepts.database.exporting import export
from icu_concepts.database.reading import read
from icu_concepts.database.references import write_references
from icu_concepts.describing import methods, sql
from icu_concepts.errors import IcuConceptsError, OutdatedWarning, UsageError
from icu_concepts.explaining import Explanation, explain
from icu_concepts.finding import find
from icu_concepts.inputs.downloading import download
from icu_concepts.scoring import Score, score
from icu_concepts.study.cohorts import Cohort, cohort
from icu_concepts.study.columns import diagnosed, exposed, measured

__all__ = [
    "BuildError",
    "BuildResult",
    "Check",
    "Cohort",
    "Comparison",
    "Explanation",
    "IcuConceptsError",
    "OutdatedWarning",
    "Score",
    "UsageError",
    "build",
    "check",
    "cohort",
    "compare",
    "diagnosed",
    "download",
    "explain",
    "export",
    "exposed",
    "find",
    "measured",
    "methods",
    "read",
    "score",
    "sql",
    "write_references",
]
