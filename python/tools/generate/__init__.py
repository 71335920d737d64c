"""Writes every committed file that is made from the models. Run by `make generate`."""
