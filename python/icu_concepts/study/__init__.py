"""Cohorts of the study tables."""
