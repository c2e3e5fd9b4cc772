"""`python -m pypet.cli`, the same as `pypet`."""

import sys

from pypet.cli import main

sys.exit(main())
