"""The frozen types that the layers above pass to each other."""
