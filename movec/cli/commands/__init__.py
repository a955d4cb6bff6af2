"""One module for each command of `movec.cli.main.COMMANDS`."""
