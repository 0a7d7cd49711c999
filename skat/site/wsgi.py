import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skat.site.settings")
application = get_wsgi_application()

from tournaments.events.series import milestone  # noqa: E402
from tournaments.hosting.backups import on_milestone  # noqa: E402

# Only when serving: a command that builds a demo passes many milestones that need no backup.
milestone.connect(on_milestone)
