"""A cache folder that has the user's models and none of their rendered speech."""

import os
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from unittest import mock

from voice_narrator import folders


@contextmanager
def nothing_rendered_yet():
    models = folders.models()
    models.mkdir(parents=True, exist_ok=True)
    scratch = TemporaryDirectory(ignore_cleanup_errors=True)
    with scratch as cache, mock.patch.dict(os.environ, XDG_CACHE_HOME=cache):
        folders.models().parent.mkdir(parents=True, exist_ok=True)
        if not folders.models().exists():
            folders.models().symlink_to(models)
        yield
