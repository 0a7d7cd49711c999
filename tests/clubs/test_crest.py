from io import BytesIO
from random import Random

import pytest
from django.urls import reverse
from PIL import Image
from pypdf import PdfReader

from tests.hosting.archives import archive_of, rewritten
from tests.support.pictures import picture, saved
from tests.support.results import closed_series
from tournaments.clubs.crest import crest_png, crest_seen, set_crest
from tournaments.core.refusals import Refused, Stale
from tournaments.hosting.archive.restore import restore_club

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


@pytest.fixture
def send(directing, director):
    return lambda file: directing.post(reverse("club-crest", args=[director.club_id]), {"picture": file})


def stored(club):
    return Image.open(BytesIO(crest_png(club.pk)))


def near(pixel, colour):
    return all(abs(one - other) < 12 for one, other in zip(pixel, colour, strict=True))


@pytest.mark.parametrize("format", ["JPEG", "WEBP", "PNG"])
def test_a_photo_is_turned_upright_made_small_and_loses_its_notes(send, director, format):
    photo, notes = Image.new("RGB", (2000, 1000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 1000, 1000))
    notes.update({0x0112: 6, 0x013B: "Helgas Handy"})  # to be turned clockwise, so the left half comes to the top
    send(saved(photo, format, exif=notes))
    crest = stored(director.club)
    assert (crest.format, crest.size) == ("PNG", (256, 512)) and b"Helga" not in crest_png(director.club_id)
    assert near(crest.getpixel((128, 50)), RED) and near(crest.getpixel((128, 460)), BLUE)


@pytest.mark.parametrize(
    ("mode", "ink", "format", "colour"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
        ("I;16", 0x4000, "PNG", (64, 64, 64, 255)),
        ("1", 0, "PNG", (0, 0, 0, 255)),
    ],
)
def test_scans_keep_their_colour(send, director, mode, ink, format, colour):
    send(saved(Image.new(mode, (30, 30), ink), format))
    assert near(stored(director.club).getpixel((5, 5)), colour)


def test_transparency_stays_and_an_empty_margin_goes(send, director):
    drawing = Image.new("P", (100, 100), 0)
    drawing.putpalette([0, 0, 0, 255, 0, 0])
    drawing.paste(1, (10, 20, 50, 80))
    drawing.putpixel((30, 50), 0)
    send(saved(drawing, transparency=0))
    crest = stored(director.club)
    assert (crest.size, crest.getpixel((0, 0)), crest.getpixel((20, 30))[3]) == ((40, 60), RED, 0)


def noise():
    return saved(Image.frombytes("RGBA", (512, 512), Random(1).randbytes(4 * 512 * 512)))


BAD = {
    "kein Bild im Format": lambda: saved(Image.new("RGB", (9, 9)), "GIF"),
    "beschädigt": lambda: BytesIO(noise().read(5000)),
    "größer als 10 MB": lambda: BytesIO(bytes(10 * 2**20 + 1)),
    "Millionen Bildpunkte": lambda: saved(Image.new("1", (8000, 7000))),
    "ganz durchsichtig": lambda: saved(Image.new("RGBA", (9, 9))),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_and_the_crest_stays(send, director, cause):
    send(picture())
    assert cause in send(BAD[cause]()).text
    assert stored(director.club).getpixel((0, 0)) == RED


def test_an_old_page_removes_no_newer_crest(director):
    set_crest(director.club, picture(), director)
    seen = crest_seen(director.club)
    set_crest(director.club, picture("blue"), director, seen)
    set_crest(director.club, picture("blue"), director, seen)  # a double tap
    with pytest.raises(Stale):
        set_crest(director.club, None, director, seen)
    assert stored(director.club).getpixel((0, 0)) == BLUE


def test_public_pages_follow_it_under_a_new_address(client, event, director):
    club, addresses = director.club, set()
    closed_series(event, {1: 400, 2: 300, 3: 200, 4: 100})
    closed_series(event, {1: 400, 2: 300, 3: 200, 4: 100})
    pages = [reverse(name, args=[event.key]) for name in ("ranking", "podium", "projector")]
    for colour in ("red", "blue"):
        set_crest(club, picture(colour), director)
        addresses.add(address := club.crest_address())
        assert all(address in client.get(page).text for page in pages)
        assert client.get(address).content == crest_png(club.pk)
    set_crest(club, None, director)
    assert [client.get(address).status_code for address in addresses] == [404, 404]
    assert not any("/crests/" in client.get(page).text for page in pages)


@pytest.mark.parametrize("kind", ["lists", "filled", "by-name", "ranking", "certificates"])
def test_it_is_printed(directing, event, game_list, director, kind):
    def pictures():
        pdf = directing.get(reverse("printout", args=[event.pk]), {"kind": kind, "series": 1}).content
        return {tuple(each.image.size for each in page.images) for page in PdfReader(BytesIO(pdf)).pages}

    assert pictures() == {()}
    set_crest(director.club, picture(), director)
    assert pictures() == {((40, 20),)}


def test_an_archive_carries_even_the_largest_crest_and_nothing_else_in_its_place(director):
    set_crest(director.club, noise(), director)
    png, archive = crest_png(director.club_id), archive_of(director.club)
    set_crest(director.club, None, director)
    with pytest.raises(Refused, match="beschädigt"):
        restore_club(
            BytesIO(rewritten(archive, lambda rows: rows["tournaments.crest"][0].update(png="AAAA"))), director
        )
    restore_club(BytesIO(archive), director)
    assert crest_png(director.club_id) == png
