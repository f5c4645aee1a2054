"""Benchmarks. `parlour bench` runs them, and the docs quote them."""
