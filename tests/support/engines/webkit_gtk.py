"""Drives WebKitGTK. `__init__.py` describes the commands.

Not through WebDriver, whose sessions are private and so have no cache on disk. A tap is therefore a script's click.
"""

import json
import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

FINISHED = WebKit2.LoadEvent.FINISHED


class Browser:
    def __init__(self, profile):
        data = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=profile)
        data.set_network_proxy_settings(WebKit2.NetworkProxyMode.NO_PROXY, None)
        self.context = WebKit2.WebContext(website_data_manager=data)
        self.context.set_preferred_languages(["de"])
        self.window = self.view = None

    def scan(self, address):
        if self.window:
            self.window.destroy()
        self.window, self.view = (
            Gtk.Window(default_width=360, default_height=740),
            WebKit2.WebView(web_context=self.context),
        )
        self.window.add(self.view)
        self.window.show_all()
        ends = []
        self.view.connect("load-failed", lambda view, event, address, error: ends.append(error.message))
        self.view.connect("load-changed", lambda view, event: ends.append(None) if event == FINISHED else None)
        self.view.load_uri(address)
        if error := first_of(ends):
            raise GLib.Error(error)

    def evaluate(self, expression):
        results = []
        self.view.evaluate_javascript(expression, -1, None, None, None, lambda view, result: results.append(result))
        return json.loads(self.view.evaluate_javascript_finish(first_of(results)).to_json(0) or "null")

    def tap(self, key):
        self.evaluate(f"{key}.click()")


def first_of(results):
    while not results:
        Gtk.main_iteration()
    return results[0]


browser = Browser(sys.argv[1])
for line in sys.stdin:
    command, argument = json.loads(line)
    try:
        answer = {"value": getattr(browser, command)(argument)}
    except GLib.Error as error:
        answer = {"error": error.message}
    print(json.dumps(answer), flush=True)
