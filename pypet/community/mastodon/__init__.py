"""The talk with a Mastodon server, as data."""
