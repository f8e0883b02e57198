"""The help that the table gives. docs/assists.md describes it."""
