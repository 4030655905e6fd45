"""What the workflow needs to know of a scheme before any job."""

from collections.abc import Mapping
from typing import Any

from tirgum.errors import TirgumError, errors_at
from tirgum.segment.labels import labels_path
from tirgum.segment.methods import full_settings, method_class
from tirgum.text.target import Target


def entry_files(config: Mapping[str, Any], name: str, target: Mapping[str, Any]) -> list[str]:
    """Check an entry of `segmenters`, and give the files that it reads besides text."""
    with errors_at(f"bad configuration: segmenters.{name}"):
        settings = full_settings(config["segmenters"][name], Target(**target))
        labels = [labels_path(settings)] if "labels" in settings else []
        files = labels + method_class(settings["method"]).input_files(settings)
        for path in files:
            if not path.is_file():
                raise TirgumError(f"{path}: no such file")
    return list(map(str, files))
