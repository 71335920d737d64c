"""Tested dbt models of the derived concepts of ICU research."""
