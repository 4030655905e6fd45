"""What the workflow needs to know of a scheme before any job."""

from collections.abc import Mapping
from typing import Any

from tirgum.errors import TirgumError
from tirgum.segment.labels import labels_path
from tirgum.segment.methods import full_settings, method_class
from tirgum.text.target import Target


def entry_files(config: Mapping[str, Any], name: str, target: Mapping[str, Any]) -> list[str]:
    """Check an entry of `segmenters`, and give the files that it reads besides text."""
    try:
        settings = full_settings(config["segmenters"][name], Target(**target))
        labels = [labels_path(settings)] if "labels" in settings else []
        files = labels + method_class(settings["method"]).input_files(settings)
        for path in files:
            if not path.is_file():
                raise TirgumError(f"{path}: no such file")
    except TirgumError as error:
        raise TirgumError(f"bad configuration: segmenters.{name}: {error}") from None
    return list(map(str, files))
