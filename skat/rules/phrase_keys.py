"""The keys under which phrases are stored, so that a sentence can be reworded and old rows follow.

`scripts/translate` keeps `phrase_keys.tsv`. A line has a key, the names of the values stored with it, and the
German sentence. Keys are only ever added.
"""

import re
import unicodedata
import zlib
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).with_suffix(".tsv")


class Line(NamedTuple):
    key: str
    value_names: str
    sentence: str


def read_table() -> list[Line]:
    return [Line(*line.split("\t")) for line in TABLE.read_text(encoding="utf-8").splitlines()]


def first_key(sentence: str) -> str:
    """The key that a new sentence gets. It depends on nothing else, so two branches cannot hand out the same one."""
    plain = unicodedata.normalize("NFKD", sentence.casefold().replace(")s", ")")).encode("ascii", "ignore").decode()
    checksum = f"{zlib.crc32(sentence.encode()):08x}"[:4]
    return "-".join([*re.findall("[a-z0-9]+", plain)[:3], checksum])
