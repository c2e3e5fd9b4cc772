"""The app on CPython, with a fake clock and the same ONNX brain as the browser."""
