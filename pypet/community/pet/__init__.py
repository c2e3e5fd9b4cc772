"""The shared pet's life: care, people, votes and what it says."""
