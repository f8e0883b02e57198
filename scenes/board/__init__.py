"""The cards on the cloth: where they lie, and how they move."""
