"""Tables only: the numbers and the lines of the community pet."""
