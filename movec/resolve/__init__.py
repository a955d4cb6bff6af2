"""From blocks of text to variants: names, inheritance and compounds."""
