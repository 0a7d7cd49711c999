import secrets
from pathlib import Path


def secret_key(folder: Path) -> str:
    """The installation's key, made on first use and readable by its owner alone."""
    file = folder / "secret-key"
    if not file.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.write_text(secrets.token_urlsafe(50))
    return file.read_text()
