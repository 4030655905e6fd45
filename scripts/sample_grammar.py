"""Random English sentences with their Tigrinya, which puts the verb last."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

import sample_inflection as inflect
from sample_inflection import ARTICLES, HE, PERSONS, SHE, THEY_F, THEY_M, Person
from sample_lexicon import ADJECTIVES, NAMES, NOUNS, NUMBERS, PREPOSITIONS, TIMES, VERBS, Verb

Item = TypeVar("Item")


class Phrase(NamedTuple):
    english: str
    tigrinya: str
    person: Person = HE
    definite: bool = True


def _words(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _as_object(phrase: Phrase) -> str:
    if not phrase.definite:
        return phrase.tigrinya
    if phrase.tigrinya.split()[0] in ARTICLES.values():
        return "ነ" + phrase.tigrinya[1:]
    return "ን" + phrase.tigrinya


def _after(preposition: str, phrase: Phrase) -> Phrase:
    fuses = phrase.tigrinya.split()[0] in ARTICLES.values()
    rest = phrase.tigrinya[1:] if fuses else f" {phrase.tigrinya}"
    return Phrase(f"{preposition} {phrase.english}", PREPOSITIONS[preposition] + rest)


def _english_verb(verb: Verb, subject: Person, tense: str, negative: bool) -> str:
    third = subject in (HE, SHE)
    if tense == "future":
        return f"will not {verb.english}" if negative else f"will {verb.english}"
    if negative:
        return f"{'did' if tense == 'past' else 'does' if third else 'do'} not {verb.english}"
    if tense == "past":
        return verb.english_past
    return verb.english + ("" if not third else "es" if verb.english.endswith(("sh", "s")) else "s")


class Grammar:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _pick(self, items: Sequence[Item]) -> Item:
        """Earlier items are likelier, as in Zipf's law, so that some forms are rare."""
        return self._random.choices(items, [1 / (rank + 2) for rank in range(len(items))])[0]

    def _name(self) -> Phrase:
        english, tigrinya, gender = self._pick(NAMES)
        return Phrase(english, tigrinya, HE if gender == "m" else SHE)

    def _noun_phrase(self, kind: str) -> Phrase:
        if kind == "person" and self.chance(0.35):
            return self._name()
        noun = self._pick(NOUNS[kind])
        plural, masculine = self.chance(0.25), noun.gender == "m"
        person = (THEY_M if masculine else THEY_F) if plural else (HE if masculine else SHE)
        english = noun.english_plural if plural else noun.english
        tigrinya = noun.tigrinya_plural if plural else noun.tigrinya
        if kind != "person" and not plural and self.chance(0.2):
            owner = self._pick(PERSONS)
            english = f"{owner.english_possessive} {english}"
            return Phrase(english, inflect.possessed(tigrinya, owner), person)
        if self.chance(0.2):
            adjective = self._pick(ADJECTIVES.get(kind, ADJECTIVES["other"]))
            singular = adjective.masculine if masculine else adjective.feminine
            english = f"{adjective.english} {english}"
            tigrinya = f"{adjective.plural if plural else singular} {tigrinya}"
        if self.chance(0.6):
            return Phrase(f"the {english}", f"{ARTICLES[person]} {tigrinya}", person)
        if plural:
            count, numeral = self._pick(NUMBERS)
            return Phrase(f"{count} {english}", f"{numeral} {tigrinya}", person, False)
        one = ("ሓደ" if masculine else "ሓንቲ") if self.chance(0.5) else ""
        return Phrase(f"a {english}", _words(one, tigrinya), person, False)

    def _subject(self) -> Phrase:
        if self.chance(0.25):
            person = self._pick(PERSONS)
            return Phrase(person.english, person.pronoun if self.chance(0.6) else "", person)
        subject = self._noun_phrase("person")
        article, _, noun = subject.tigrinya.partition(" ")
        if article in ARTICLES.values() and self.chance(0.12):
            verb = self._pick([verb for verb in VERBS if verb.takes in PREPOSITIONS])
            relative = inflect.relative(verb, subject.person)
            english = f"{subject.english} who {verb.english_past}"
            return Phrase(english, f"{article} {relative} {noun}", subject.person)
        return subject

    def _predicate(self, subject: Person, tense: str) -> Phrase:
        verb, negative = self._pick(VERBS), self.chance(0.12)
        target = None
        if verb.takes in PREPOSITIONS:
            complement = _after(verb.takes, self._noun_phrase("place"))
        else:
            thing = self._noun_phrase(verb.takes)
            complement = Phrase(thing.english, _as_object(thing))
            target = thing.person if thing.definite else None
        company = Phrase("", "")
        if verb.takes != "person" and self.chance(0.12):
            company = _after("with", self._noun_phrase("person"))

        if tense != "past":
            form = inflect.imperfect(verb, subject, target, tense, negative)
        elif not negative and target is None and self.chance(0.35):
            form = inflect.gerund(verb, subject)
        else:
            form = inflect.perfect(verb, subject, target, negative)
        english = _english_verb(verb, subject, tense, negative)
        return Phrase(
            _words(english, complement.english, company.english),
            _words(company.tigrinya, complement.tigrinya, form),
        )

    def sentence(self) -> tuple[str, str]:
        tense = self._pick(["past", "future", "present"])
        subject = self._subject()
        predicate = self._predicate(subject.person, tense)
        before = after = linker = ""
        if self.chance(0.15):
            before, *words = self._pick(TIMES[tense])
            after = " ".join(words)
        elif subject.tigrinya and self.chance(0.25):
            before, linker = "and", self._pick(["ድማ", "ከኣ"])
        english = _words(before, subject.english, predicate.english)
        tigrinya = _words(after, subject.tigrinya, linker, predicate.tigrinya)
        if self.chance(0.08):
            other = self._noun_phrase("person")
            contrast = self._predicate(other.person, tense)
            english += f", but {other.english} {contrast.english}"
            tigrinya += f"፡ {other.tigrinya} ግና {contrast.tigrinya}"
        return f"{english[0].upper()}{english[1:]}.", f"{tigrinya}።"
