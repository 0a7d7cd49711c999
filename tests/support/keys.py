"""What the keys of a form send."""

import json


def sent(declarer="", **facts):
    return {"declarer": declarer, "facts": json.dumps(facts)}
