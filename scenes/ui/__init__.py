"""Widgets, type, colours and easing."""
