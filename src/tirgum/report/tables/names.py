"""Which tables a run has, known before any of them is made."""

from collections.abc import Sequence

FORMATS = ("tsv", "md", "tex")


def corpus_table_name(dataset: str) -> str:
    return {"verse": "table3", "sent": "table4"}.get(dataset, f"corpus_{dataset}")


def table_names(
    datasets: Sequence[str], extra_tests: Sequence[str], schemes: Sequence[str]
) -> list[str]:
    """In reading order."""
    return [
        *["schemes", "words"],
        *(["extra_tests"] if extra_tests else []),
        *(["significance"] if len(schemes) > 1 else []),
        *["table1", *map(corpus_table_name, datasets), "table5", "table6"],
        *(["table7", "table8"] if "sent" in datasets else []),
        "table9",
    ]
