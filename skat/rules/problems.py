"""Input of the wrong shape, put into plain words."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from skat.rules.names import FIELD_NAMES
from skat.rules.phrases import Phrase, phrase
from skat.rules.verdict import Problem, Status, Verdict

MOST_PROBLEMS = 20
LONGEST_NAME = 60


def refusal(error: ValidationError) -> Verdict:
    """The invalid verdict for what pydantic refused, with one problem a field."""
    problems: dict[str, Problem] = {}
    for details in error.errors()[:MOST_PROBLEMS]:
        field = str(details["loc"][0])[:LONGEST_NAME] if details["loc"] else ""
        problems.setdefault(field, Problem(field=field, text=_text(details, FIELD_NAMES.get(field, field))))
    return Verdict(status=Status.INVALID, errors=tuple(problems.values()))


def _text(details: ErrorDetails, field: Phrase | str) -> Phrase:
    limits = details.get("ctx", {})
    match details["type"]:
        case _ if not details["loc"]:
            return phrase("Erwartet wird ein JSON-Objekt mit benannten Feldern.")
        case "extra_forbidden":
            return phrase("Das Feld „%(field)s“ gibt es nicht.", field=str(details["loc"][-1])[:LONGEST_NAME])
        case "missing":
            return phrase("%(field)s: Die Angabe „%(part)s“ fehlt.", field=field, part=str(details["loc"][-1]))
        case "int_type":
            return phrase("%(field)s: Erwartet wird eine ganze Zahl.", field=field)
        case "bool_type":
            return phrase("%(field)s: Erwartet wird true oder false.", field=field)
        case "greater_than_equal":
            return phrase("%(field)s: Der kleinste mögliche Wert ist %(limit)s.", field=field, limit=limits["ge"])
        case "less_than_equal":
            return phrase("%(field)s: Der größte mögliche Wert ist %(limit)s.", field=field, limit=limits["le"])
        case "enum" | "literal_error":
            choices = limits["expected"].replace(" or ", ", ")
            return phrase("%(field)s: Möglich sind nur %(choices)s.", field=field, choices=choices)
    return phrase("%(field)s: Diese Angabe ist ungültig.", field=field)
