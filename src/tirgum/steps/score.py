"""Score systems. Options that repeat are read in step: the first of each belong together."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from tirgum.errors import TirgumError
from tirgum.files import read_lines, read_parallel
from tirgum.metrics.perplexity import Event, LanguageModel, join_events, perplexity, summarise
from tirgum.metrics.translation import METRICS
from tirgum.report.scores import WORDS, Score, segments_of, write_scores
from tirgum.segment import desegment, load_segmenter
from tirgum.segment.marks import PREFIX_MARK, SUFFIX_MARK
from tirgum.steps import new_app, run

app = new_app(__doc__)

Names = Annotated[list[str], typer.Option()]
Paths = Annotated[list[Path], typer.Option()]
Measured = list[tuple[str, float, str]]  # metric, value, signature


def _read_test(translation: Path, reference: Path) -> tuple[tuple[str, ...], tuple[str, ...]]:
    hypotheses, references = read_parallel(translation, reference)
    if not references:
        raise TirgumError(f"{reference}: the test set is empty; hold out more pairs with `test`")
    return tuple(hypotheses), tuple(references)


@cache  # Joining leaves an unsegmented system's text as it was.
def _quality(hypotheses: tuple[str, ...], references: tuple[str, ...]) -> Measured:
    return [(each.name, each.score(hypotheses, references), each.signature) for each in METRICS]


def _word_sizes(line: str) -> list[int]:
    """The tokens in each word of a segmented reference."""
    sizes: list[int] = []
    previous = ""
    for token in line.split():
        if sizes and (previous.endswith(PREFIX_MARK) or token.startswith(SUFFIX_MARK)):
            sizes[-1] += 1
        else:
            sizes.append(1)
        previous = token
    return sizes


def _fit(
    model: LanguageModel, segmented: Path, whole: Path, vocabulary: set[str]
) -> tuple[Measured, Measured]:
    """How well a model predicts a reference: per token, and per word."""
    tokens: list[Event] = []
    words: list[Event] = []
    seen: list[Event] = []
    for line, whole_line in zip(*read_parallel(segmented, whole), strict=True):
        events = model.events(line)
        joined = join_events(events, [*_word_sizes(line), 1])
        known = [*(word in vocabulary for word in whole_line.split()), True]
        tokens += events
        words += joined
        seen += [event for event, is_known in zip(joined, known, strict=True) if is_known]

    def signed(events: list[Event], per: str) -> Measured:
        signature = f"per:{per}|oov:included|{model.signature}"
        return [(name, value, signature) for name, value in summarise(events).items()]

    per_seen = ("perplexity_seen", perplexity(seen), f"per:word|words:seen|{model.signature}")
    return signed(tokens, "token"), [*signed(words, "word"), per_seen]


def _rows(dataset: str, testset: str, scheme: str, unit: str, found: Measured) -> Iterator[Score]:
    for metric, value, signature in found:
        yield Score(
            dataset=dataset,
            testset=testset,
            scheme=scheme,
            unit=unit,
            metric=metric,
            value=value,
            signature=signature,
        )


@app.command()
def systems(
    scheme: str,
    output: Path,
    dataset: Names,
    testset: Names,
    translation: Paths,
    reference: Paths,
    words: Paths,
    training: Paths,
    model: Paths,
) -> None:
    """Score a scheme's systems on its segments (--reference) and on whole words (--words).

    --training is the whole-word text that the language model (--model) learnt from.
    """
    load = cache(LanguageModel)
    scores: list[Score] = []
    for trained_on, tested_on, out, segmented, whole, train, arpa in zip(
        dataset, testset, translation, reference, words, training, model, strict=True
    ):
        hypotheses, references = _read_test(out, segmented)
        on_tokens = _quality(hypotheses, references)
        on_words = _quality(tuple(map(desegment, hypotheses)), _read_test(out, whole)[1])
        vocabulary = {word for line in read_lines(train) for word in line.split()}
        per_token, per_word = _fit(load(arpa), segmented, whole, vocabulary)
        scores += _rows(trained_on, tested_on, scheme, segments_of(scheme), on_tokens + per_token)
        scores += _rows(trained_on, tested_on, scheme, WORDS, on_words + per_word)
    write_scores(output, scores)


@app.command()
def recut(
    dataset: str,
    baseline: str,
    scheme: str,
    output: Path,
    translation: Annotated[Path, typer.Option()],
    reference: Annotated[Path, typer.Option()],
    segmenter: Annotated[Path, typer.Option()],
) -> None:
    """Score an unsegmented system's output on another scheme's segments (System-1b and 1c)."""
    hypotheses, references = _read_test(translation, reference)
    found = _quality(tuple(map(load_segmenter(segmenter).segment, hypotheses)), references)
    write_scores(output, _rows(dataset, dataset, baseline, segments_of(scheme), found))


if __name__ == "__main__":
    run(app)
