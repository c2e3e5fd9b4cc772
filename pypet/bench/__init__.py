"""`pypet bench`: the built site in Chromium, beside its peers. docs/speed.md has the method."""

PARTS = ("hatch", "boots", "replies", "passes", "brains", "care", "memory", "frames", "cpu", "soak")
