"""Records, and how they are written down."""
