from html.parser import HTMLParser
from io import BytesIO

from django.utils.datastructures import MultiValueDict

# Seats 1 to 4 come to 72, 70, 122 and 73.
ROUND = ["2h1", "3g2", "4n", "1p1"]


def send(client, series, *files, **fields):
    named = [BytesIO(each) for each in files]
    for number, file in enumerate(named, 1):
        file.name = f"foto{number}.jpg"
    return client.post(f"/series/{series.pk}/photos/", {"photos": named, **fields}, follow=True)


class Tab(HTMLParser):
    """A photo's page as a browser holds it."""

    def __init__(self, client, photo):
        super().__init__()
        self.client, self.path = client, f"/photos/{photo.pk}/"
        self._show(client.get(self.path))

    def _show(self, response):
        self.fields, self.shown, self.text, self.response = MultiValueDict(), [], response.text, response
        self.feed(self.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input" and "name" in attrs:
            self.fields.appendlist(attrs["name"], attrs.get("value", ""))
            if attrs.get("id", "").startswith("code-"):
                self.shown.append(int(attrs["id"].removeprefix("code-")))

    def press(self, **button):
        self._show(self.client.post(self.path, dict(self.fields.lists()) | button, follow=True))
        return self

    def type(self, number, code):
        assert number in self.shown
        codes = self.fields.getlist("code")
        self.fields.setlist("code", [*codes[: number - 1], code, *codes[number:]])
        return self.press(edit=f"change {number}")

    def accept(self):
        return self.press(accept="hand_in")

    @property
    def address(self):
        return self.response.request["PATH_INFO"]
