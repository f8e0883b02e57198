"""The one place that states the version: the wheel and the executable read it from here."""

VERSION = "1.0.0"
