"""From the corpus to episodes, rendered by the real app."""
