"""The checkable deal. docs/trust.md gives the method and its limits."""
