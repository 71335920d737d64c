"""Measures an agent on the tasks of M4Bench. docs/bench/README.md is the manual. Building concepts never imports this."""
