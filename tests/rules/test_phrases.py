import gzip
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from skat.rules.facts import Facts
from skat.rules.judge import judge
from skat.rules.phrases import Phrase, phrase, with_phrase_keys
from skat.rules.verdict import Verdict

GOLDEN = Path(__file__).parents[1] / "golden/database.sqlite3.gz"
SENTENCE = re.compile(r'"text": "([^"]*)"')


def test_a_phrase_is_stored_by_its_key():
    passes = phrase("%(who)s passt.", who=phrase("Vorhand"))
    stored = {"key": "who-passt-3fd0", "values": {"who": {"key": "vorhand-a1ff"}}}
    assert passes.model_dump() == json.loads(passes.model_dump_json()) == stored
    assert Phrase.model_validate(stored).render() == "Vorhand passt."


def test_a_stored_verdict_holds_no_sentence_and_reads_back_the_same():
    verdict = judge(Facts(game="clubs", matadors=1, bid=36, won=True))
    stored = json.dumps(verdict.model_dump(mode="json", exclude_defaults=True))
    assert verdict.reasons
    assert not SENTENCE.search(stored)
    assert Verdict.model_validate_json(stored) == verdict


def test_a_key_from_a_later_release_is_shown_as_it_is():
    assert Phrase.model_validate({"key": "tisch-verlegt-1a2b", "values": {"to": 3}}).render() == "tisch-verlegt-1a2b"


def test_an_unknown_sentence_stays_readable():
    released = {"text": "%(who)s holt Bier.", "values": {"who": {"text": "Vorhand"}}}
    upgraded = with_phrase_keys(released)
    assert upgraded["values"] == {"who": {"key": "vorhand-a1ff"}}
    assert Phrase.model_validate(upgraded).render() == "Vorhand holt Bier."


@pytest.mark.parametrize("other", [None, 3, "Vorhand", [1, []], {"field": "bid", "text": "Vorhand"}, {"text": None}])
def test_what_is_no_phrase_is_left_alone(other):
    assert with_phrase_keys(other) == other


@pytest.mark.parametrize(
    ("table", "column"),
    [
        ("tournaments_logentry", "action"),
        ("tournaments_game", "stored_verdict"),
        ("tournaments_paperruling", "stored_text"),
        ("rulings_finding", "stored_advice"),
        ("rulings_decision", "stored_verdict"),
    ],
)
def test_every_sentence_that_the_first_release_stored_finds_its_key(table, column):
    with closing(sqlite3.connect(":memory:")) as database:
        image = bytearray(gzip.decompress(GOLDEN.read_bytes()))
        image[18:20] = b"\x01\x01"  # a database in memory cannot be in WAL mode
        database.deserialize(image)
        released = [json.loads(text) for (text,) in database.execute(f"SELECT {column} FROM {table}")]
    upgraded = with_phrase_keys(released)

    assert SENTENCE.search(json.dumps(released))
    assert set(SENTENCE.findall(json.dumps(upgraded))) <= {"7", "8", "9", "10"}
    assert with_phrase_keys(upgraded) == upgraded
