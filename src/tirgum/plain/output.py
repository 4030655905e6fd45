"""A decoder's output as text in the target's own script, with the words that it copied."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from tirgum.plain.affixes import with_fitting_affixes
from tirgum.plain.source import COPY, Sentence
from tirgum.segment.marks import desegment
from tirgum.text.escape import escape
from tirgum.text.language import geez_share
from tirgum.text.names import is_name, spell_name
from tirgum.text.target import Target
from tirgum.text.transliterate import GEEZ_MARKS, to_latin

_APART = "\1"  # clean text never holds it; to desegmenting it is punctuation, which nothing joins


class Writer(NamedTuple):
    target: Target
    writes_geez: bool

    def _spell_copy(self, sentence: Sentence, place: int) -> list[str]:
        """A source token with no translation, as tokens of the target."""
        token, written = sentence.tokens[place], sentence.written[place]
        if self.writes_geez and not token.startswith(COPY):
            name = spell_name(written) if is_name(sentence.written, place) else None
            written = name or GEEZ_MARKS.get(token, written)
        # The braces keep a prefix's last consonant from taking a name's first vowel.
        spelt = escape("{}" + to_latin(written) if self.target.transliterate else written)
        # A number may take affixes, but an address would be spoilt by them.
        is_address = token.startswith(COPY) and any(map(str.isalpha, written))
        return [_APART, spelt, _APART] if is_address else [spelt]

    def write(self, sentence: Sentence, output: str) -> str:
        """In `output`, each source token that was copied starts with COPY."""
        places: dict[str, list[int]] = {}  # each token's, last first
        for place in reversed(range(len(sentence.tokens))):
            places.setdefault(COPY + sentence.tokens[place], []).append(place)
        tokens, copies = [], set()
        for token in output.split():
            if waiting := places.get(token):
                spelt = self._spell_copy(sentence, waiting.pop() if waiting[1:] else waiting[0])
                copies.update(spelt)
            tokens += spelt if waiting else [token]
        words = desegment(" ".join(with_fitting_affixes(tokens, copies, self.target)))
        return self.target.restore(words.replace(_APART, "")).translate(sentence.hidden)

    def write_unmarked(self, english: str, output: str, target_words: Container[str]) -> str:
        """For a decoder that does not mark its copies, and that read the corpus stage's tokens."""
        sentence = Sentence.of_corpus(english)
        copied = {token for token in sentence.tokens if token not in target_words}
        return self.write(sentence, " ".join(COPY * (t in copied) + t for t in output.split()))


def writer_for(target: Target, target_words: Iterable[str]) -> Writer:
    return Writer(target, target.transliterate or (geez_share("".join(target_words)) or 0) > 0.5)
