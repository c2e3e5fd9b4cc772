"""PyPet: a pixel pet with a language model for a brain."""
