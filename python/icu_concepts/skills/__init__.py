"""The skills for agents, rendered from what the models read."""

from icu_concepts.skills.installing import install, write
from icu_concepts.skills.rendering import benchmark_names, models_of, reference_of, render
from icu_concepts.skills.templating import names, template_environment

__all__ = [
    "benchmark_names",
    "install",
    "models_of",
    "names",
    "reference_of",
    "render",
    "template_environment",
    "write",
]
