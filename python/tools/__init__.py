"""What maintainers run, and users never need: it is not in the wheel."""
