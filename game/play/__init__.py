"""A deal being played: its session, and the policy of its table."""
