"""The places a pet goes to, one a file, and the picture of a day out."""
