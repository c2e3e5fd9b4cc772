"""Tables only: tuning numbers, items, forms, tags, sprites and jingles."""
