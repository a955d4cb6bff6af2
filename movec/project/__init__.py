"""Files in: finding them, reading them, and the settings and rule set that go with them."""
