"""The recipe best on the reference split, beside the reference Transformer."""

from pathlib import Path

from measuring import TIRGUM, measure, reference_file, show

from tirgum.metrics.bootstrap import adjust, compare, resample
from tirgum.metrics.ngrams import PLAIN_METRICS
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import TIGRINYA


def split_files(split: str) -> tuple[Path, Path]:
    return reference_file(f"split/{split}.en.gz"), reference_file(f"split/{split}.base.gz")


def best_model(folder: Path, seed: int) -> Path:
    return folder.resolve() / f"best-{seed}"


def as_text(lines: list[str]) -> list[str]:
    """The reference split has only tokens, so they are put back into Ge'ez text to be scored."""
    return list(map(TIGRINYA.restore, lines))


def _show_scores(outputs: list[Path]) -> None:
    truth, rows = as_text(read_lines(split_files("test")[1])), []
    for metric in PLAIN_METRICS:
        ours, theirs = (
            resample(
                metric, [metric.by_segment(as_text(read_lines(path)), truth) for path in paths]
            )
            for paths in (outputs, [reference_file("transformer.test.out")])
        )
        lead, low, high, p_value = compare(ours, theirs)
        runs = ", ".join(f"{run:.2f}" for run in ours.runs)
        rows.append(
            [metric.label, runs, f"{ours.value:.2f}", f"{theirs.value:.2f}"]
            + [f"{lead:+.2f} [{low:+.2f}, {high:+.2f}]", f"{adjust([p_value])[0]:.3f}"]
        )
    show(["metric", "each seed", "mean", "Transformer", "difference", "p"], rows)


def best(folder: Path, seed: int = 1, threads: int = 2) -> None:
    """Train and test one seed, then score all the seeds that FOLDER holds."""
    model, source = best_model(folder, seed), folder.resolve() / "test.en"
    lines = read_lines(split_files("test")[0])
    write_lines(source, lines)
    train = ["train", "--recipe", "best", "--seed", seed, "--out", model]
    train += ["--train", *split_files("train"), "--tune", *split_files("tune")]
    usages = {"train": measure([TIRGUM, *train, "--threads", threads], folder)}
    decode = [TIRGUM, "decode", "--model", model, "--threads", threads]
    usages["decode"] = measure(decode, folder, source, model.with_suffix(".out"))
    show(
        [f"seed {seed}, {len(lines) / usages['decode'].wall:.1f} verses a second"]
        + ["wall s", "CPU s", "peak MB"],
        ([name, *map(round, (one.wall, one.cpu, one.megabytes))] for name, one in usages.items()),
    )
    _show_scores(sorted(folder.glob("best-*.out")))
