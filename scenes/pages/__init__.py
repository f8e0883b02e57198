"""The pages and dialogs round the table."""
