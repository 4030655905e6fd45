"""What all typed settings share: unknown keys are refused, and a fault is named by its key."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.functional_validators import AfterValidator

from tirgum.errors import TirgumError


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _each_once(items: list[Any]) -> list[Any]:
    if twice := [item for item in items if items.count(item) > 1]:
        raise ValueError(f"{twice[0]!r} is listed twice")
    return items


Unique = AfterValidator(_each_once)
Name = Annotated[str, Field(pattern="^[A-Za-z0-9][A-Za-z0-9_-]*$")]
Seed = Annotated[int, Field(ge=0, lt=2**31)]


def _describe(fault: Any) -> str:
    # The names of a union's members are in brackets, and are no keys.
    keys = [str(key) for key in fault["loc"] if "[" not in str(key)]
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        cause = f"there is no setting {keys.pop()!r}"
    elif fault["type"] == "value_error":
        cause = str(fault["ctx"]["error"])
    else:
        given = "" if fault["type"] == "missing" else f", not {fault['input']!r:.80}"
        cause = fault["msg"].replace("Input", "it").replace("Field required", "is needed") + given
    return ": ".join(filter(None, [".".join(keys), cause]))


@contextmanager
def refusing_bad_settings() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        faults = "; ".join(map(_describe, error.errors()))
        raise TirgumError(f"bad configuration: {faults}") from None
    except TirgumError as error:
        raise TirgumError(f"bad configuration: {error}") from None
