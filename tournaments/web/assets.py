"""Styles and scripts under names that change with their content, so that a browser may keep them for good.

They are collected into the data folder on first use, since the program's own folder may be read-only.
"""

import hashlib
import shutil
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.storage import CompressedManifestStaticFilesStorage

import skat

# Types are for the checker alone. django-htmx also brings the next htmx, which no page loads.
NOT_SERVED = [".*", "*~", "*.d.ts", "htmax-*", "htmx-4*", "ext"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def __init__(self, location: Path | None = None, **options: Any) -> None:
        super().__init__(location=location or collected(), **options)


class ServeAssets(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.add_files(collected(), prefix=self.static_prefix)


@cache
def collected() -> Path:
    """The folder is named after its sources, so if it exists it is up to date."""
    found = (Path(storage.path(name)) for each in finders.get_finders() for name, storage in each.list(NOT_SERVED))
    folder: Path = settings.DATA_DIR / "static" / f"{skat.__version__}-{_checksum(found)}"
    if not folder.exists():
        _collect(folder)
    return folder


def _collect(folder: Path) -> None:
    """Processes may start together or be killed, so the folder gets its name only when it is complete."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        command, draft = collectstatic.Command(), Path(scratch, "draft")
        command.storage = Storage(draft)
        call_command(command, interactive=False, verbosity=0, ignore_patterns=NOT_SERVED)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():
                raise


def remove_old_assets() -> None:
    for folder in set(collected().parent.iterdir()) - {collected()}:
        shutil.rmtree(folder, ignore_errors=True)


@cache
def release() -> str:
    """Changes whenever an upgrade can change a page: with the version, a style or script, or a template."""
    templates = _checksum(Path(settings.TEMPLATE_DIR).rglob("*.html"))
    return f"{skat.__version__}-{staticfiles_storage.manifest_hash}-{templates}"  # type: ignore[attr-defined]


def _checksum(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(file.name.encode() + file.read_bytes() for file in sorted(files))).hexdigest()[:8]
