"""The sources that a run reads, checked before any job, and what their rules depend on."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from tirgum.corpus.plan import sources_of, texts_of
from tirgum.corpus.readers import holds
from tirgum.corpus.sources import Source, find_source, local_files
from tirgum.errors import TirgumError, errors_at
from tirgum.provenance.digests import digest_of, text_digest

_FITTING = (["pairs"], ["lines", "lines"], ["verses", "verses"])


def unlabelled_names(config: Mapping[str, Any], corpus: Mapping[str, Any]) -> list[str]:
    """The sources whose target side the language model or a segmenter reads."""
    schemes = (config["segmenters"][scheme] for scheme in config["schemes"])
    names = corpus["monolingual"] + [name for s in schemes for name in s.get("unlabelled", [])]
    return list(dict.fromkeys(names))


def checked_sources(config: Mapping[str, Any], corpus: Mapping[str, Any]) -> dict[str, Source]:
    texts = texts_of(corpus)
    names = [name for text in texts for name in sources_of(text)] + unlabelled_names(config, corpus)
    with errors_at("bad configuration"):
        sources = {name: find_source(name, config["sources"]) for name in names}
        kinds = {name: holds(source) for name, source in sources.items()}
        for source in sources.values():
            local_files(source)
        for text in texts:
            if [kinds[name] for name in sources_of(text)] not in _FITTING:
                found = " and ".join(f"{name} holds {kinds[name]}" for name in sources_of(text))
                raise TirgumError(
                    f"{found}, but a text is one source of pairs, or {{english: SOURCE, "
                    "tigrinya: SOURCE} with lines on both sides or verses on both"
                )
    return sources


def reading_settings(source: Source) -> dict[str, Any]:
    """The fields that bear on a source's text."""
    return asdict(replace(source, title="", licence=""))


def content_digest(sources: list[Source]) -> str:
    """Of local files. As inputs, Snakemake would take braces in their paths for wildcards."""
    files = [(source, path) for source in sources for path in local_files(source)]
    return text_digest(
        str([(_member_name(path, source), digest_of(path)) for source, path in files])
    )


def _member_name(path: Path, source: Source) -> str:
    """A file's path inside the source's folder, since `members` picks by it; or else its name."""
    inside = source.local_path in path.parents
    return path.relative_to(source.local_path).as_posix() if inside else path.name
