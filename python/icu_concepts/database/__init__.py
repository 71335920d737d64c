"""A built file: opening it, its record, and reading and exporting its tables."""
