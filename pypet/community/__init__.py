"""A pet that a Fediverse community raises together. See docs/community.md."""
