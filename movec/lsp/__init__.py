"""The language server. `server` wires the protocol to one module for each feature."""
