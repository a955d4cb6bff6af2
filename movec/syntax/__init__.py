"""Text to a lossless tree. This is the only layer that knows Lark."""
