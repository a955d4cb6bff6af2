import sys

from movec.cli.main import main

sys.exit(main())
