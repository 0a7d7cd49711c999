from skat.rules.facts import Facts
from skat.rules.judge import judge


def verdict(*parts, **facts):
    """Later parts override earlier ones."""
    return judge(Facts(**{name: value for part in (*parts, facts) for name, value in part.items()}))


def standing(declarer, defenders):
    """Points and tricks of both sides."""
    fields = ("declarer_points", "declarer_tricks", "defender_points", "defender_tricks")
    return dict(zip(fields, (*declarer, *defenders), strict=True))


def refused(answer):
    assert answer.status == "invalid"
    return answer.errors[0].field


def clauses(answer):
    return [reason.clause for reason in answer.reasons]
