"""The talk games. The rules, answers and scores are kept here, and the brain only voices them."""
