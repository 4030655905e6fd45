"""The names and loanwords that a trained system has met."""

from collections import defaultdict

import numpy as np

from tirgum.hybrid.model import Components
from tirgum.hybrid.pieces import SPACE
from tirgum.segment.marks import desegment
from tirgum.smt.decoder.alignment import WordAligner
from tirgum.text.language import Language
from tirgum.text.language_names import usual_script
from tirgum.text.name_speller import Names, sound_alike
from tirgum.text.scripts import LATIN

LEAST_USES = 4  # with fewer, a name is often aligned with its neighbour's translation
_ENTRY_TOKENS = 2  # a pair that is no longer cannot be aligned wrongly


def learn_names(components: Components, source: Language, target: Language) -> Names:
    """Only from Latin script into Ge'ez."""
    if not target.transliterate or usual_script(source.tag) != LATIN:
        return Names()
    memory, aligner = components.memory, WordAligner(components.words.table, lambda _: "")
    lengths = np.diff(memory.source_offsets)
    weights = np.where(lengths > _ENTRY_TOKENS, 1, LEAST_USES).repeat(lengths)
    spellings, rare = {}, []
    for word, uses in zip(
        memory.source_words, np.bincount(memory.source_tokens, weights), strict=True
    ):
        if not (word.isascii() and word.isalpha() and word.islower() and word[2:]):
            continue
        translations: dict[str, float] = defaultdict(float)
        for token, score in aligner.translations(word).items():
            translations[desegment(token.replace(SPACE, " "))] += score if token else 0
        if spelling := sound_alike(word, translations, target.conventions.clitics):
            spellings[word] = spelling
        if uses < LEAST_USES:
            rare.append(word)
    return Names(spellings, rare)
