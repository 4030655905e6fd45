"""The files that stages hand on, as patterns with Snakemake's wildcards."""

from typing import Any


class _Wildcards(dict[str, Any]):
    def __missing__(self, name: str) -> str:
        return f"{{{name}}}"


def fill(pattern: str, **values: object) -> str:
    """Fill in some of a pattern's wildcards."""
    return pattern.format_map(_Wildcards(values))


class Paths:
    """`{language}` is a language's suffix. A stem names the files that `pair_files` gives."""

    def __init__(self, results: str) -> None:
        self.download = results + "/downloads/{source}/{file}"
        self.read = results + "/corpus/texts/{text}/read"  # a stem, before cleaning
        self.cleaned = results + "/corpus/texts/{text}/pairs"  # a stem
        self.pool = results + "/corpus/pairs"  # a stem
        self.alignment_record = results + "/corpus/alignment.tsv"
        self.trace = results + "/corpus/trace.tsv"
        # Each step's part of the trace.
        self.reading_notes = results + "/corpus/texts/{text}/notes.json"
        self.cleaning_notes = results + "/corpus/texts/{text}/cleaning.json"
        self.dataset_notes = results + "/corpus/notes/{dataset}.json"
        self.unlabelled_notes = results + "/corpus/notes/unlabelled/{source}.{language}.json"

        self.split = results + "/data/{dataset}/{split}"  # a stem
        self.ids = self.split + ".id"
        self.background = results + "/data/{dataset}/train.background"
        self.words = self.split + ".{language}"  # tokens, in whole words
        self.written = self.words + ".txt"
        self.unlabelled = results + "/data/unlabelled/{source}.{language}"
        self.segmenter = results + "/schemes/{scheme}/segmenter{side}.json"
        self.segmented = results + "/data/{dataset}/{scheme}/{split}.{language}"

        self.sides = results + "/systems/{dataset}/{scheme}/sides.json"
        self.system = results + "/systems/{dataset}/{scheme}{repeat}"
        self.model = self.system + "/model"
        self.arpa = self.system + "/lm.arpa"
        self.curve = self.system + "/tuning.tsv"
        self.tokens = self.system + "/test-{testset}.out"  # a translation
        self.plain_source = results + "/plain/{testset}/source.txt"
        self.plain_reference = results + "/plain/{testset}/reference.txt"
        self.plain = results + "/plain/{testset}/{dataset}-{scheme}{repeat}.txt"  # a translation

        self.scheme_scores = results + "/scores/{scheme}/own.json"
        self.recut_scores = results + "/scores/{baseline}/cut-by-{scheme}.json"
        self.table_data = results + "/scores/tables.json"  # every table whole, for the report
        self.scores, self.report = results + "/scores.tsv", results + "/report.html"
        self.tables, self.plots = results + "/tables", results + "/plots"
        self.study, self.logs = results + "/segmenters", results + "/logs"
        self.system_logs = self.logs + "/systems/{dataset}/{scheme}{repeat}"
