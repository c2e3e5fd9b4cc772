"""The one door, `App.handle`, and the rules behind it: care, turns, the diary and the save."""
