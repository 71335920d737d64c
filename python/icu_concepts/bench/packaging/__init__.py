"""Turns a campaign into a public package, and verifies either. docs/bench/publishing.md gives the rules."""

from icu_concepts.bench.packaging.package import write_package
from icu_concepts.bench.packaging.verification import Verification, verify

__all__ = ["Verification", "verify", "write_package"]
