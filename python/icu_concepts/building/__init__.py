"""Running dbt, on a DuckDB file or on a target of the user's profile."""
