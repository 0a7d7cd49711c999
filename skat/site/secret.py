import secrets
from pathlib import Path


def secret_key(folder: Path) -> str:
    """The installation's key, made on first use and readable by its owner alone."""
    file = folder / "secret-key"
    file.touch(mode=0o600)
    if not file.read_text():
        file.write_text(secrets.token_urlsafe(50))
    return file.read_text()
