"""The entry point of both `manage.py` and the installed `vorhand` command."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skat.site.settings")
    # The settings choose the database before any command sees its options.
    if sys.argv[1:2] == ["serve"] and "--demo" in sys.argv:
        os.environ["VORHAND_DEMO"] = "1"
    execute_from_command_line()
