"""Opening a file."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image

from skat.photo.picture import MAX_BYTES, as_jpeg, open_picture
from skat.photo.reading import Unreadable


def saved(picture, kind, **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def test_a_photo_is_turned_upright_and_keeps_nothing_of_its_camera():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Kamerawerk"
    kept = as_jpeg(open_picture(saved(Image.new("RGB", (40, 30)), "JPEG", exif=exif, comment="Kamerawerk")))
    assert (Image.open(BytesIO(kept)).size, b"Kamerawerk" in kept, b"Exif" in kept) == ((30, 40), False, False)


def test_a_large_photo_is_made_smaller():
    assert open_picture(saved(Image.new("L", (3600, 4800)), "JPEG")).size == (1800, 2400)


@pytest.mark.parametrize(
    ("picture", "kind"),
    [
        (Image.new("I;16", (8, 8), 100 * 256), "PNG"),
        (Image.new("CMYK", (8, 8), (0, 0, 0, 155)), "JPEG"),
        (Image.new("RGB", (8, 8), (100, 100, 100)), "WEBP"),
        (Image.new("LA", (8, 8), (0, 155)), "PNG"),
    ],
)
def test_scans_and_other_files_keep_their_grey(picture, kind):
    assert open_picture(saved(picture, kind)).getpixel((4, 4)) == pytest.approx(100, abs=2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "kein Bild"),
        (lambda: b"%PDF-1.7", "kein Bild"),
        (lambda: saved(Image.effect_noise((300, 300), 50), "JPEG")[:9000], "beschädigt"),
        (lambda: bytes(MAX_BYTES + 1), "größer als"),
        (lambda: saved(Image.new("1", (8000, 7000)), "PNG")[:200], "Bildpunkte"),
    ],
)
def test_a_file_that_is_no_usable_photo_is_refused(data, cause):
    with pytest.raises(Unreadable, match=cause):
        open_picture(data())
