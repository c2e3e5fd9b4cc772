"""Runs an exported brain outside the browser."""
