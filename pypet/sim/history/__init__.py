"""What happened, as one list of typed events, and the views of it that people read."""
