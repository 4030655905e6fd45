from tirgum.corpus.sources import Source
from tirgum.report.html.provenance import source_table


def test_each_source_is_listed_with_its_licence_and_the_pairs_that_it_gave():
    sources = [Source(name, licence="CC0", sha256="0a") for name in ("en", "ti", "memory", "web")]
    ids = {"train": ["GEN 1:1", "1SA 2:3-4", "memory:7"], "test": ["memory:GEN 1:2"]}
    rows = source_table(sources, ids, "en+ti").rows
    assert [(row[0], row[2], *row[4:]) for row in rows] == [
        ("en", "CC0", 2, 0),
        ("ti", "CC0", 2, 0),
        ("memory", "CC0", 1, 1),
        ("web", "CC0", 0, 0),
    ]
