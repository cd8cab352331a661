"""The natural voices: optional Piper models that run on onnxruntime."""
