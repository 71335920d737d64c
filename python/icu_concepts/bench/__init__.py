"""Measures an agent on the tasks of M4Bench; see docs/bench/. Building concepts never imports this."""
