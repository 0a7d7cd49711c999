"""From a file to a picture that is upright, of a bounded size, and says nothing about where it was taken."""

from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from skat.photo.reading import Unreadable
from skat.rules.phrases import phrase

MAX_MEGABYTES = 25
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_PIXELS = 52_000_000  # a phone's camera has up to 50 million
LONG_SIDE = 2400


def open_picture(data: bytes) -> Image.Image:
    """In grey, as a list is read."""
    if len(data) > MAX_BYTES:
        cause = phrase("Das Foto ist größer als %(size)s MB. Bitte nehmen Sie es kleiner auf.", size=MAX_MEGABYTES)
        raise Unreadable(cause)
    picture = decoded(data, LONG_SIDE, "LA")
    grey = Image.new("L", picture.size, "white")
    grey.paste(picture, mask=picture)
    return grey


def as_jpeg(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "JPEG", quality=80)
    return file.getvalue()


def decoded(data: bytes, long_side: int, mode: str) -> Image.Image:
    too_many = Unreadable(phrase("Das Bild hat mehr als 50 Millionen Bildpunkte. Bitte wählen Sie ein kleineres."))
    try:
        with Image.open(BytesIO(data), formats=["PNG", "JPEG", "WEBP"]) as original:
            if original.width * original.height > MAX_PIXELS:
                raise too_many
            original.draft(mode.removesuffix("A"), (long_side, long_side))  # a JPEG need not be decoded at full size
            picture = _scalable(original, mode)
            picture.thumbnail((long_side, long_side), Image.Resampling.LANCZOS)
            picture = ImageOps.exif_transpose(picture.convert(mode))
    except Image.DecompressionBombError:
        raise too_many from None
    except UnidentifiedImageError:
        raise Unreadable(phrase("Diese Datei ist kein Bild im Format PNG, JPEG oder WebP.")) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise Unreadable(phrase("Das Bild ist beschädigt oder unvollständig.")) from None
    picture.info.clear()
    return picture


def _scalable(picture: Image.Image, mode: str) -> Image.Image:
    """A large photo is not copied before it is made smaller."""
    if picture.mode == "I;16":  # a scanner's 16 bits of grey, which Pillow would turn white
        return picture.point(lambda grey: grey / 256).convert(mode)
    return picture if picture.mode in ("L", "RGB") and not picture.has_transparency_data else picture.convert(mode)
