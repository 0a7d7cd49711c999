"""A page that holds nothing but the keys for one ending, and shows what they sent."""

import json

from django.http import HttpResponse, JsonResponse
from django.template import engines
from django.urls import path

from skat.site.urls import urlpatterns as site
from tournaments.lists.views.games.keys import GameKeys

PAGE = """{% extends "base.html" %}{% from "lists/games/_keys.html" import game_keys, game_keys_head %}
{% block title %}Spiel{% endblock %}{% block head %}{{ game_keys_head() }}{% endblock %}
{% block content %}<h1>Das Spiel</h1><form action="/sent/">{{ game_keys(keys) }}</form>{% endblock %}"""


def keys(request):
    options = json.loads(request.GET["options"])
    if "declarers" in options:
        options["declarers"] = dict(enumerate(options["declarers"], 1))
    (jinja,) = (each for each in engines.all() if hasattr(each, "env"))
    return HttpResponse(jinja.from_string(PAGE).render({"keys": GameKeys(**options)}, request))


def sent(request):
    return JsonResponse({"declarer": request.GET["declarer"], **json.loads(request.GET["facts"])})


urlpatterns = [path("keys/", keys), path("sent/", sent), *site]
