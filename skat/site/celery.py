"""For `celery -A skat.site.celery worker`."""

import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skat.site.settings")

from tournaments.core.background import app

__all__ = ["app"]
