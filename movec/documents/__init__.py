"""YAML that remembers its lines, and its check against a schema."""
