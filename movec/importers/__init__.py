"""Other people's formats to notation. An importer takes text or bytes and gives an `Imported`; it touches no file."""
