import json
from io import StringIO

from django.core.management import call_command

from tests.rulings.stories import WANDERING_SKAT


def test_each_line_gets_an_answer_and_a_bad_one_stops_nothing(tmp_path):
    disputes, out = tmp_path / "disputes.jsonl", StringIO()
    disputes.write_text("\n".join(["[]", '{"kind": "quarrel"}', '{"kind": "claim"}', json.dumps(WANDERING_SKAT)]))
    call_command("advise", disputes, stdout=out)
    *bad, good = map(json.loads, out.getvalue().splitlines())
    assert [answer["errors"][0]["field"] for answer in bad] == ["", "kind", "game"]
    assert (good["barred"], good["may_bid"], good["skat"]) == (["middlehand", "rearhand"], ["forehand"], "redrawn")
