"""The procedural creature and its egg."""
