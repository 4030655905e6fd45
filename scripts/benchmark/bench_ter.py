"""Our TER beside sacrebleu's, on Moses' reference outputs."""

import time

from bench_systems import SCHEMES
from measuring import reference_file, show
from sacrebleu.metrics.ter import TER as SacrebleuTer

from tirgum.metrics.ter import TER
from tirgum.support.files import read_parallel


def ter() -> None:
    """Compare CPU time, and the edit count of every segment."""
    oracle, rows = SacrebleuTer(case_sensitive=True), []
    TER.score(["compiled"], ["before the clock starts"])
    for scheme in SCHEMES:
        files = (
            reference_file(f"moses/{scheme}.test.out"),
            reference_file(f"split/test.{scheme}.gz"),
        )
        pairs = list(zip(*read_parallel(*files), strict=True))
        start = time.process_time()
        edits = [TER.statistics(*pair)[0] for pair in pairs]
        middle = time.process_time()
        expected = [getattr(oracle.sentence_score(h, [r]), "num_edits") for h, r in pairs]  # noqa: B009
        ours, theirs = middle - start, time.process_time() - middle
        same = sum(one == two for one, two in zip(edits, expected, strict=True))
        rows.append([scheme, f"{ours:.2f}", f"{theirs:.1f}", f"{theirs / ours:.0f}×", same])
    show(["TER", "our CPU s", "sacrebleu's", "ratio", "segments with equal edits"], rows)
