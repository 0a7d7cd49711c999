"""What every template can use."""

from collections.abc import Hashable
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any

from django.contrib.messages import get_messages
from django.templatetags.static import static
from django.urls import reverse
from django.utils import formats, timezone, translation
from django.utils.html import json_script
from jinja2 import Environment, StrictUndefined

from skat.rules.names import describe
from skat.rules.phrases import Phrase, signed
from tournaments.core.figures import euros, known, provisional_word
from tournaments.web.assets import release


def url(name: str, *args: Hashable, **query: Any) -> str:
    if not query:
        return _path(name, *args)
    return reverse(name, args=args, query={key: value for key, value in query.items() if value not in (None, "")})


@lru_cache(maxsize=4096, typed=True)
def _path(name: str, *args: Hashable) -> str:
    return reverse(name, args=args)


def say(text: Phrase | dict[str, Any]) -> str:
    return Phrase.model_validate(text).render(translation.gettext)


def day(value: date) -> str:
    return formats.date_format(timezone.localtime(value) if isinstance(value, datetime) else value)


def clock(value: datetime) -> str:
    return f"{timezone.localtime(value):%H:%M}"


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    env = Environment(extensions=["jinja2.ext.i18n"], **options)
    env.policies["ext.i18n.trimmed"] = True
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    env.globals.update(url=url, get_messages=get_messages, language=translation.get_language)
    env.globals.update(asset=cache(static), release=release, provisional_word=provisional_word)
    env.filters.update(say=say, describe=describe, signed=signed, known=known, euros=euros, day=day, clock=clock)
    env.filters.update(json_script=json_script, localize=formats.localize)
    return env
