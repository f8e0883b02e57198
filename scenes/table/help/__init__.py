"""The help that the table shows."""
