"""Runs an agent on prepared tasks, in a sandbox, and keeps the evidence. docs/bench/running.md is the manual."""
