"""What a model knows of its two languages: how to read the source, and how to write the target."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from tirgum.recipes.recipe import SIDES_FILE
from tirgum.segment.segmenter import Segmenter
from tirgum.segment.store import from_document, to_document
from tirgum.support.formats import SETTINGS_FILE, Format, check_belonging, reporting_damage
from tirgum.text.language import ENGLISH, TIGRINYA, Language
from tirgum.text.name_speller import Names
from tirgum.text.orthography import Orthography

_FORMAT = Format("tirgum-sides", (1,))


@dataclass(frozen=True)
class Sides:
    source: Language = ENGLISH
    target: Language = TIGRINYA
    orthography: Orthography = Orthography()  # of the target
    segmenter: Segmenter | None = None  # of the source
    joins: bool = False  # the target came in whole words and was cut for the recipe's own use
    names: Names = Names()

    def save(self, path: Path) -> None:
        _FORMAT.write(
            path,
            None,
            source=asdict(self.source),
            target=asdict(self.target),
            joins=self.joins,
            orthography=asdict(self.orthography),
            names=asdict(self.names),
            segmenter=self.segmenter and to_document(self.segmenter),
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with _FORMAT.reading(path) as stored:
            return cls(
                Language(**stored["source"]),
                Language(**stored["target"]),
                Orthography(**stored["orthography"]),
                stored["segmenter"] and from_document(stored["segmenter"], path),
                stored["joins"],
                Names(**stored.get("names", {})),
            )

    @classmethod
    def of_model(cls, folder: Path) -> Self:
        """The older formats are from English. They name their target, unless it is Tigrinya."""
        with reporting_damage(path := folder / SETTINGS_FILE):
            document = json.loads(path.read_bytes())
            if document["version"] == 1 or "target" in document:
                named = {"language": "ti", "transliterate": True} | document.get("target", {})
                return cls(target=Language.stored(**named), joins=document.get("joins") is True)
            check_belonging(folder, [SIDES_FILE], document)
        return cls.load(folder / SIDES_FILE)
