import json
from io import BytesIO
from zipfile import ZipFile

from tournaments.hosting.archive.export import export_club
from tournaments.hosting.archive.format import FORMAT


def archive_of(club):
    export_club(club, file := BytesIO())
    return file.getvalue()


def contents(archive):
    """Each table's rows by column name."""
    with ZipFile(BytesIO(archive)) as files:
        return {
            label: [
                dict(zip(table["columns"], json.loads(line), strict=True))
                for line in files.read(f"{label}.jsonl").splitlines()
            ]
            for label, table in json.loads(files.read("manifest.json"))["tables"].items()
        }


def results(archive):
    """Without what a restore adds to: the log, the officials, and each list's count of changes."""
    tables = contents(archive)
    for game_list in tables["tournaments.gamelist"]:
        del game_list["changes"]
    return {label: rows for label, rows in tables.items() if not label.endswith((".logentry", ".official"))}


def rewritten(archive, change, **manifest):
    """The archive after `change` has edited its contents."""
    change(tables := contents(archive))
    listed = {label: {"columns": list(rows[0]) if rows else [], "rows": len(rows)} for label, rows in tables.items()}
    with ZipFile(file := BytesIO(), "w") as files:
        files.writestr("manifest.json", json.dumps({"format": FORMAT, "made_at": 0, "tables": listed} | manifest))
        for label, rows in tables.items():
            files.writestr(f"{label}.jsonl", "".join(json.dumps(list(row.values())) + "\n" for row in rows))
    return file.getvalue()
