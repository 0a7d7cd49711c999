"""Photos of hand-filled lists."""

import numpy as np
from PIL import Image

from skat.photo.forms import COMMON_FORMS
from skat.photo.picture import as_jpeg
from training.camera import photograph
from training.hands import Hand
from training.lists import Scorekeeper
from training.printed import printed
from training.sheets import blank


def photo_of(games, seats=4, *, pdf=None, form=None, mistakes=None, seed=1):
    """On the common form, or on a printed list of this `ListForm`. A game is its declarer and its facts."""
    dice = np.random.default_rng(seed)
    sheet, hand = printed(form, pdf) if form else blank(COMMON_FORMS[0], 48, dice), Hand.made_up(dice)
    Scorekeeper(sheet, hand, seats).write_list(games, mistakes or {})
    return as_jpeg(Image.fromarray(photograph(sheet.inked(hand), dice, 2000, slant=0.5).grey))
