"""Runs the worker's own code on an exported brain, outside the browser."""
