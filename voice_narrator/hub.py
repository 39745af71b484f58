"""Downloads a file from the Hugging Face hub, with no telemetry and no chatter but the bar."""

import logging
import os
from pathlib import Path


def download(repository: str, file: str, into: Path, *, progress: bool) -> Path:
    """Raises whatever the hub's HTTP library does, which keeps changing."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils import tqdm  # type: ignore[attr-defined,unused-ignore]

    class Bar(tqdm):
        def __init__(self, *args: object, **options: object) -> None:
            super().__init__(*args, **{**options, "disable": not progress})  # type: ignore[no-untyped-call,unused-ignore]

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    return Path(hf_hub_download(repository, file, local_dir=into, tqdm_class=Bar))
