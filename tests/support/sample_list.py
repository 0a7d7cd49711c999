"""The figures of a hand-filled list for four (photo: github.com/cpaproth/Skatliste, MIT), model-transcribed."""

TOTALS = [1071, 239, 755, 1175]
POINTS = [421, 9, 275, 595]

_GAMES = {"D": "diamonds", "H": "hearts", "S": "spades", "C": "clubs", "G": "grand", "N": "null"}
_TICKS = {"h": "hand", "s": "schneider", "a": "schneider_announced", "z": "schwarz", "o": "ouvert"}
# Seat, game, matadors, ticks; "!" marks a lost game.
_LINES = """
    2H+2 4G-1s 2D+2! 1S-2 4C+3hs 1D-1 1No 2S+1 3G+3s 1H-1! 4D+1s 3C-1 2D+2 1G+2 2G+1 2H-2! 2S+1 4G+1s 2N 1C-3
    2S+2 3D+1 1C-1 2H+1! 4G+2s 1H+3s 2S-1! 3D+2hsa 4G+2hsaz 1H-4 2Nh 3C+1s 2S-2! 1D-1 4C-3 1H+2 3N 4H+3 2S-2 1G-1s
"""


def _read(line):
    facts = {"game": _GAMES[line[1]], "won": "!" not in line}
    if line[1] != "N":
        facts["matadors"] = int(line[2:4])
    return int(line[0]), facts | {tick: True for letter, tick in _TICKS.items() if letter in line}


GAMES = [_read(line) for line in _LINES.split()]
