"""The skills for agents, rendered from what the models read."""

from icu_concepts.skills.installing import install
from icu_concepts.skills.rendering import benchmark_names, files, models_of, render
from icu_concepts.skills.templating import names

__all__ = ["benchmark_names", "files", "install", "models_of", "names", "render"]
