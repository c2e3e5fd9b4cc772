"""The terminal's host for a community pet."""
