import json

import pytest
from django.core.management import CommandError, call_command

GOOD = b'{"game": "grand", "matadors": 1, "won": true}'


def test_bad_lines_are_answered_and_the_rest_go_on(tmp_path, capsys):
    bad = [b"{", b"\xff\xfe", b"[" * 50_000, b'"' + b"x" * 300_000 + b'"', b"7", b'{"gmae": "grand"}']
    file = tmp_path / "games.jsonl"
    file.write_bytes(b"\r\n".join([b"\xef\xbb\xbf" + GOOD, *bad, b"", GOOD]))
    call_command("score", str(file))
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [answer["status"] for answer in answers] == ["scored", *["invalid"] * len(bad), "scored"]
    assert answers[0]["score"] == answers[-1]["score"] == 48


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"none\.jsonl"):
        call_command("score", str(tmp_path / "none.jsonl"))
