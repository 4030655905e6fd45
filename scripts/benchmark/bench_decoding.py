"""Both decoders on the same model and the test set."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from bench_systems import system_folder
from measuring import NOTHING, TIRGUM, from_environment, measure, reference_file, show

from tirgum.metrics.ngrams import BLEU
from tirgum.smt.moses.export import export_model
from tirgum.smt.moses.load import load_moses_model
from tirgum.smt.store import read_model, write_model
from tirgum.support.files import read_lines, write_lines

LONGEST_PHRASE = 7
WIDER = 1300  # a pop limit that trades some of our speed for model score


def _moses2_inis(ini: Path, sources: list[str], work: Path) -> dict[str, Path]:
    """Moses2 at its best: tables cut down to the input, in memory or binarised; a binary LM."""
    programs, text = from_environment("MOSES_ROOT") / "bin", "\n".join(read_lines(ini))
    phrases, reordering, arpa = (ini.parent / path for path in re.findall(r"path=(\S+)", text))
    wanted = {
        " ".join(words[start : start + length])
        for words in map(str.split, sources)
        for start in range(len(words))
        for length in range(1, LONGEST_PHRASE + 1)
    }
    rows, orientations = (
        [line.split(" ||| ")[:3] for line in read_lines(table) if line.split(" ||| ")[0] in wanted]
        for table in (phrases, reordering)
    )
    write_lines(work / "phrases", map(" ||| ".join, rows))
    write_lines(work / "reordering", map(" ||| ".join, orientations))
    of_pair = {(source, target): scores for source, target, scores in orientations}
    # The binariser caches the source phrases with the highest counts.
    counts = Counter(source for source, _, _ in rows)
    form = "{} ||| {} ||| {} ||| ||| 1 {} 1 ||| ||| {{{{LexRO {}}}}}"
    write_lines(
        work / "joined", (form.format(s, t, p, counts[s], of_pair[s, t]) for s, t, p in rows)
    )
    options = "--num-scores 4 --num-lex-scores 6 --log-prob --input-pt joined --output-dir probing"
    measure([programs / "CreateProbingPT", *options.split()], work)
    measure([programs / "build_binary", arpa, "lm.binary"], work)

    paths = iter(["phrases", "reordering", "lm.binary"])
    text = re.sub(r"path=\S+", lambda _: f"path={next(paths)}", text)
    write_lines(work / "memory.ini", [text])
    text = text.replace("PhraseDictionaryMemory", "ProbingPT").replace(
        "path=phrases", "path=probing"
    )
    write_lines(work / "probing.ini", [text.replace("path=reordering", "property-index=0")])
    return {"tables in memory": work / "memory.ini", "binarised": work / "probing.ini"}


def _from_moses(line: str) -> tuple[str, float]:
    score, _, text = line.partition(" ")
    return text.strip(), float(score)


def _from_nbest(line: str) -> tuple[str, float]:
    _, text, _, score = line.split(" ||| ")
    return text, float(score)


def decoding(folder: Path, engine: str, scheme: str) -> None:
    """Decode with the model that `systems` trained for ENGINE and SCHEME."""
    system = system_folder(folder, engine, scheme)
    work, source = system / "decoding", system.parents[2] / "data/verse/test.en"
    if engine == "moses":
        ini, model = system / "moses/moses.ini", work / "model"
        write_model(load_moses_model(ini), model)
    else:
        model = system / "model"
        ini = export_model(read_model(model), work / "export")

    sources = read_lines(source)
    write_lines(work / "word", ["god"])
    stored = read_model(model)
    write_model(replace(stored, limits=replace(stored.limits, pop_limit=WIDER)), work / "wider")
    ours = [TIRGUM, "decode", "--nbest", 1, "--model"]
    runs: dict[str, tuple[list[object], Callable[[str], tuple[str, float]]]] = {
        "Tirgum": ([*ours, model, "--threads", 1], _from_nbest),
        "Tirgum, 2 threads": ([*ours, model, "--threads", 2], _from_nbest),
        f"Tirgum, pop limit {WIDER}": ([*ours, "wider", "--threads", 1], _from_nbest),
    }
    moses2 = [from_environment("MOSES_ROOT") / "bin/moses2", "-output-hypo-score", "-threads", 1]
    for name, path in _moses2_inis(ini, sources, work).items():
        runs[f"Moses2, {name}"] = [*moses2, "-f", path], _from_moses

    truth = read_lines(reference_file(f"split/test.{scheme}.gz"))
    rows, first = [], None
    for name, (command, parse) in runs.items():
        loading = min(measure(command, work, work / "word", NOTHING) for _ in range(2))
        whole = measure(command, work, source, work / "output")
        texts, scores = zip(*map(parse, read_lines(work / "output")), strict=True)
        first = first or texts
        cpu, wall = whole.cpu - loading.cpu, whole.wall - loading.wall
        same = fmean(map(str.__eq__, texts, first))
        figures = loading.cpu, cpu, wall, len(sources) / cpu, BLEU.score(texts, truth)
        rows.append([name, *(f"{x:.2f}" for x in figures), f"{fmean(scores):.4f}", f"{same:.1%}"])
    headers = [
        "loading CPU s",
        "CPU s",
        "wall s",
        "verses / CPU s",
        "BLEU",
        "model score",
        "same lines",
    ]
    show([f"{scheme}, trained by {engine}", *headers], rows)
