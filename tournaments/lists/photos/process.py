"""Runs `child` at a low priority and under a time limit, so that the games have the processor and the memory."""

import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import psutil

from tournaments.lists.photos import child

LIBRARIES = ("cv2", "zxingcpp")
SECONDS = 100  # a reading takes about four, but gives way to everything else
NICENESS = 10
ROOT = Path(child.__file__).parents[3]  # where `-m` finds it, installed or not


class Crashed(Exception):
    pass


def is_installed() -> bool:
    """Without importing anything."""
    return all(map(find_spec, LIBRARIES))


def ask(order: child.Order) -> child.Answer:
    """Raises `Crashed` or `TimeoutExpired`. Not by `multiprocessing`, which a Celery worker's processes may not use."""
    with _start() as process:
        try:
            output, errors = process.communicate(order.model_dump_json(by_alias=True).encode(), SECONDS)
        finally:
            process.kill()
    if process.returncode:
        raise Crashed(f"exit {process.returncode}: {errors.decode(errors='replace')[-2000:]}")
    return child.Answer.model_validate_json(output)


def _start() -> "subprocess.Popen[bytes]":
    flags, pipe = 0, subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    command = [sys.executable, "-m", child.__name__]
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=ROOT, creationflags=flags)
    if sys.platform != "win32":
        with suppress(psutil.Error):  # it has ended already, or this process is nicer still
            psutil.Process(process.pid).nice(NICENESS)
    return process
