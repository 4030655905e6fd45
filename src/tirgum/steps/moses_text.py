"""Moses' output as plain text."""

from pathlib import Path

from tirgum.files import read_lines, write_lines
from tirgum.plain.output import writer_for
from tirgum.steps import new_app, run
from tirgum.steps.options import TargetOption

app = new_app(__doc__)


@app.command()
def write(source: Path, tokens: Path, training: Path, out: Path, target: TargetOption) -> None:
    """SOURCE is plain English and TOKENS its translation. What TRAINING lacks, Moses has copied."""
    known = {token for line in read_lines(training) for token in line.split()}
    writer = writer_for(target, known)
    lines = zip(read_lines(source), read_lines(tokens), strict=True)
    write_lines(out, (writer.write_unmarked(english, output, known) for english, output in lines))


if __name__ == "__main__":
    run(app)
