"""An entry of `sources`, or of resources/sources.yaml. docs/formats.md has examples."""

from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from tirgum.corpus.readers import FORMATS
from tirgum.support.settings import Settings, Unique

_Text = Annotated[str, Field(min_length=1)]
_TABLES = ("verse-table", "two-columns", "dictionary", "articles")
_ONLY_FOR = dict.fromkeys(["columns", "delimiter", "quotes"], _TABLES) | {
    "languages": ("tmx", "two-columns"),
    "verse_list": ("ebible",),
}


class SourceEntry(Settings):
    format: Literal[*FORMATS, "conllu"]  # type: ignore[valid-type]
    title: str = ""
    licence: str = ""
    path: _Text = ""  # a file or folder, from the working folder
    url: str = Field("", pattern="^https?://[^/]+/.*[^/]$")
    sha256: str = Field("", pattern="^[0-9a-fA-F]{64}$")  # of the file, or of `members` joined
    members: _Text = ""  # a glob that picks files in a folder or archive
    columns: Annotated[list[PositiveInt | _Text], Unique] = Field([], min_length=1, max_length=4)
    delimiter: Literal["", "\t", ",", ";", "|"] = ""
    quotes: bool | None = None  # whether a table quotes its cells as spreadsheets do
    languages: Annotated[list[_Text], Unique] = Field([], min_length=2, max_length=2)
    verse_list: _Text = ""  # a file of each line's verse reference

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.path) == bool(self.url) or bool(self.url) != bool(self.sha256):
            raise ValueError("give either `path`, or `url` and `sha256`")
        for key in self.model_fields_set & _ONLY_FOR.keys():
            if self.format not in _ONLY_FOR[key]:
                raise ValueError(f"`{key}` is only for {', '.join(_ONLY_FOR[key])}")
        return self
