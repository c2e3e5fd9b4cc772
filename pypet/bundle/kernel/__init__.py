"""Gives ONNX Runtime's WebAssembly build a faster product for the brains' int8 matrices."""
