"""Card faces and backs, and the cloth that they lie on."""
