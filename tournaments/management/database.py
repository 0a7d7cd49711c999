from django.core.management import CommandError
from django.db import DatabaseError
from django.utils.translation import gettext as _

from tournaments.models import Club


def require_database() -> None:
    try:
        Club.objects.exists()
    except DatabaseError as error:
        message = _("Die Datenbank ist nicht bereit (%(cause)s). Bitte starten Sie Vorhand zuerst einmal.")
        raise CommandError(message % {"cause": error}) from error
