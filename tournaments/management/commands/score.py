from typing import Any

from django.utils.translation import gettext

from skat.rules.facts import Facts
from skat.rules.judge import judge, read_facts
from tournaments.management.lines import JsonLinesCommand


class Command(JsonLinesCommand):
    help = "Reads one game a line as JSON and prints one verdict a line."

    def answer(self, data: object) -> dict[str, Any]:
        facts = read_facts(data)
        return (judge(facts) if isinstance(facts, Facts) else facts).public(gettext)
