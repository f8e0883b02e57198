"""The one place that states the version: the wheel and the executable read it from here."""

TITLE = "Tarock Solitaire"
VERSION = "1.1.0"
