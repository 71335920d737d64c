"""The dbt project as Python sees it, without starting dbt."""
