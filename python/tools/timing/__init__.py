"""Measurements of speed and memory, which no test makes."""
