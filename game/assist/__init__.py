"""The help that the table gives. docs/playing.md describes it."""
