"""A fixture for the pages that read a file."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile


@pytest.fixture
def upload(directing):
    """Sends a file for its preview and, unless told not to, confirms that."""

    def upload(path, data, confirm=True, **fields):
        def post(**more):
            file = SimpleUploadedFile("datei", data.encode() if isinstance(data, str) else data)
            return directing.post(path, {"file": file, **fields, **more})

        preview = post()
        seal = re.search(r'name="seal" value="(\w+)"', preview.text)
        return post(seal=seal[1]) if confirm and seal else preview

    return upload
