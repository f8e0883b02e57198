"""The table during a puzzle."""
