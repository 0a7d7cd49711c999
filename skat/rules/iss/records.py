"""The file format: one game a line, `(;TAG[value]… ;)`."""

import re
from dataclasses import dataclass
from hashlib import sha256

from skat.rules.phrases import Phrase, phrase

MOST_MOVES = 300  # the longest auction and a whole game need under 200
LONGEST_LINE = 5000
LONGEST_NAME = 60
TAG = re.compile(r"\b([A-Z][A-Z0-9]?)\[([^\[\]]*)\]")


class BadRecord(Exception):
    def __init__(self, text: Phrase) -> None:
        self.text = text


@dataclass(frozen=True)
class Record:
    id: str
    players: tuple[str, ...]  # forehand, middlehand, rearhand; empty where the record has no name
    moves: tuple[tuple[str, str], ...]  # who, and what
    server_score: int  # 0 for a passed deal, and where the server gave none

    @property
    def fingerprint(self) -> str:
        """The same for the same game, in whatever file it comes."""
        return sha256(repr((self.id, self.moves)).encode()).hexdigest()


def read_record(line: str, line_number: int) -> Record:
    if len(line) > LONGEST_LINE or not line.strip().startswith("(;"):
        raise BadRecord(phrase("Zeile %(line)s ist kein Spielprotokoll des Skat-Servers.", line=line_number))
    tags = dict(TAG.findall(line))
    game = tags.get("ID", "")[:LONGEST_NAME] or f"#{line_number}"
    words = tags.get("MV", "").split()
    if not words or len(words) % 2 or "R" not in tags or not line.rstrip().endswith(";)"):
        moves = len(line.partition("MV[")[2].partition("]")[0].split()) // 2
        raise cut_off(game, moves)
    if len(words) > 2 * MOST_MOVES:
        raise BadRecord(phrase("Spiel %(game)s hat mehr als %(most)s Züge.", game=game, most=MOST_MOVES))
    players = tuple(tags.get(f"P{place}", "").strip()[:LONGEST_NAME] for place in range(3))
    return Record(game, players, tuple(zip(words[::2], words[1::2], strict=True)), _server_score(game, tags["R"]))


def cut_off(game: str, moves: int) -> BadRecord:
    return BadRecord(phrase("Spiel %(game)s: Das Protokoll bricht nach Zug %(move)s ab.", game=game, move=moves))


def _server_score(game: str, result: str) -> int:
    if found := re.search(r"\bv:(-?[0-9]{1,4})\b", result):
        return int(found[1])
    if "passed" in result:
        return 0
    raise BadRecord(phrase("Spiel %(game)s: Das Ergebnis des Servers ist nicht lesbar.", game=game))
