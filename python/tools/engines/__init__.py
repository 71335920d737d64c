"""Builds the project on other engines than DuckDB, and compares the tables."""
