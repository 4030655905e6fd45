"""What a reader needs to repeat a run: its sources, seeds, signatures and versions."""

import hashlib
import platform
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from importlib.metadata import PackageNotFoundError, version

import pandas as pd

from tirgum.corpus.entry import sources_of
from tirgum.corpus.pairs import text_name
from tirgum.corpus.sources import Source, local_files
from tirgum.metrics import bootstrap
from tirgum.report.scores import Scores
from tirgum.report.tables.table import Column, Table

# Those that can change a result.
_PACKAGES = (
    *("tirgum", "snakemake", "numpy", "scipy", "numba", "sacrebleu", "sacremoses", "nltk", "kenlm"),
    *("python-crfsuite", "morfessor", "sentencepiece", "torch", "sil-machine", "matplotlib"),
    *("scikit-learn", "ftfy", "lemminflect", "pandas", "babel"),
)


def _digest(source: Source) -> str:
    """The pinned digest, or else that of the local files, joined in the order of their paths."""
    if source.sha256:
        return source.sha256
    digest = hashlib.sha256()
    for path in local_files(replace(source, verse_list="")):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _pairs_by_source(ids: Iterable[str], first_text: str) -> Counter[str]:
    return Counter(one for name in ids for one in sources_of(text_name(name, first_text)))


def source_table(
    sources: Iterable[Source], ids: Mapping[str, Iterable[str]], first_text: str
) -> Table:
    """`ids` are those of each split."""
    counts = [_pairs_by_source(own, first_text) for own in ids.values()]
    columns = [
        Column("Source"),
        *(Column(title, wraps=True) for title in ("Title", "Licence", "SHA-256")),
        *(Column(f"Pairs in {split}", 0) for split in ids),
    ]
    rows = [
        [one.name, one.title, one.licence, _digest(one), *(count[one.name] for count in counts)]
        for one in sources
    ]
    note = (
        "A download's digest is the pinned one. A folder's is of its files, joined in path order. "
        "Pairs are those of the verse dataset, so monolingual text and extra test sets have none."
    )
    return Table("sources", "Sources", pd.DataFrame(rows, columns=columns), [note])


def seed_table(training: Sequence[int], split: int) -> Table:
    rows = [
        ["Drawing the tuning and test sets", str(split)],
        ["Training the systems", ", ".join(map(str, training))],
        ["Bootstrap resampling", str(bootstrap.SEED)],
    ]
    return Table(
        "seeds", "Seeds", pd.DataFrame(rows, columns=[Column("For"), Column("Seed", wraps=True)])
    )


def signature_table(scores: Scores) -> Table:
    rows = (
        scores.frame[scores.frame.testset != ""]
        .groupby(["metric", "signature"], as_index=False)
        .size()
    )
    columns = {Column("Metric"): rows.metric, Column("Signature", wraps=True): rows.signature}
    return Table.of("signatures", "The metrics' signatures", columns)


def _installed(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "not installed"


def version_table() -> Table:
    rows = [["Python", f"{platform.python_version()} on {platform.system()} {platform.machine()}"]]
    rows += [[package, _installed(package)] for package in _PACKAGES]
    note = "As installed when this page was made."
    frame = pd.DataFrame(rows, columns=[Column("Program"), Column("Version")])
    return Table("versions", "Versions", frame, [note])
