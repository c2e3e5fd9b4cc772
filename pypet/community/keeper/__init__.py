"""The keeper's controls."""
