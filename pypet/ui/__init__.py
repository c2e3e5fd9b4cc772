"""Views as plain data, and input as messages."""
