"""Writes the made-up sample: invented patients (`cohort.toml`), their simulated course, and a writer per database."""
