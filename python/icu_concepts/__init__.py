"""Tested dbt models of the derived concepts of ICU research.

>>> import icu_concepts
>>> icu_concepts.build(mimic_iv="physionet.org/files/mimiciv/3.1")
>>> sofa = icu_concepts.read("sofa")
"""

from icu_concepts.building import BuildError, BuildResult, build
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.exporting import export
from icu_concepts.reading import read

__all__ = ["BuildError", "BuildResult", "IcuConceptsError", "UsageError", "build", "export", "read"]
