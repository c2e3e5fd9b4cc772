"""The corpus, the fitting and the evaluation of the brains."""
