from typing import Any

from django.utils.translation import gettext

from skat.rules.disputes.adviser import advise
from tournaments.management.lines import JsonLinesCommand


class Command(JsonLinesCommand):
    help = "Reads one dispute a line as JSON and prints one answer a line."

    def answer(self, data: object) -> dict[str, Any]:
        return advise(data).public(gettext)
