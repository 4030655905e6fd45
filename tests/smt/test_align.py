import numpy as np
import pytest
import thot.alignment

from tirgum.errors import TirgumError
from tirgum.smt.align.aligner import align, align_one_way
from tirgum.smt.align.bitext import alignable_pairs, format_links, parse_links, read_links
from tirgum.smt.align.symmetrise import grow_diag_final_and
from tirgum.support.arrays import Ragged


def one_sentence(*positions):
    return Ragged(np.array(positions, np.int32), np.array([0, len(positions)]))


@pytest.mark.parametrize(
    ("source_of", "target_of", "links"),
    [
        ((0, 1), (0, 1), "0-0 1-1"),
        ((0, 0, -1), (0, -1), "0-0 0-1"),  # grows sideways
        ((0, 1), (0, -1), "0-0 1-1"),  # and along the diagonal
        ((0, -1, 0), (0, -1, -1), "0-0"),  # a far link needs both its words free
        ((0, -1, 2), (0, -1, -1), "0-0 2-2"),
        ((-1,), (-1,), ""),
    ],
)
def test_grow_diag_final_and(source_of, target_of, links):
    merged = grow_diag_final_and(one_sentence(*source_of), one_sentence(*target_of))
    assert format_links(merged) == [links]
    assert format_links(parse_links([links])) == [links]


def test_the_true_links_are_found(toy_corpus):
    links = format_links(align(alignable_pairs(*toy_corpus(600, 1), 60)[0], seed=1, threads=2))
    assert links.count("0-0 1-1 3-2 2-3 4-4") > 0.95 * 600


def test_empty_long_and_lopsided_pairs_are_left_out():
    pairs = [("a", "A"), ("", "B"), ("c " * 13, "C C"), ("d " * 10, "D")]
    assert alignable_pairs(*zip(*pairs, strict=True), 12)[0].target.words == ["A"]
    with pytest.raises(TirgumError, match="no training pair has 1 to 2 tokens"):
        alignable_pairs(["a b c"], ["A"], 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0-0\n", "links: 1 lines of links for 2 pairs"),
        ("0-0\n0-0 1\n", "links, line 2: expected links"),
        ("0-0\n0-1\n", "links, line 2: a link points past the end"),
    ],
)
def test_links_that_do_not_fit_are_refused(tmp_path, text, cause):
    (tmp_path / "links").write_text(text, "utf-8")
    with pytest.raises(TirgumError, match=cause):
        read_links(tmp_path / "links", *alignable_pairs(["a", "b c"], ["A", "B"], 9))


def eflomal_links(sources, targets, seed):
    model = thot.alignment.EflomalAlignmentModel()
    model.seed, model.deterministic, model.emit_training_alignments = seed, True, True
    model.num_samplers, model.auto_iterations = 2, False
    model.set_iterations(15, 15, 60)
    for source, target in zip(sources, targets, strict=True):
        model.add_sentence_pair(source.split(), target.split())
    model.start_training()
    for _ in range(model.scheduled_iterations):
        model.train()
    model.end_training()
    matrices = [model.get_training_alignment(n)[1].to_numpy() for n in range(len(sources))]
    return np.concatenate([np.where(m.any(axis=0), m.argmax(axis=0), -1) for m in matrices])


def test_links_are_near_those_of_thots_eflomal(reference_split):
    short = [p for p in zip(*reference_split("train"), strict=True) if len(p[0].split()) < 25]
    sources, targets = zip(*[p for p in short if 3 < len(p[1].split()) < 25][:3000], strict=True)
    bitext, _ = alignable_pairs(sources, targets, 60)
    ours = align_one_way(bitext.source.rows, bitext.target.rows, [1], 1).items
    one, two = (eflomal_links(sources, targets, seed) for seed in (1, 2))
    # Both are samplers, so the yardstick is how far two of thot's own runs agree. Marks are left
    # out: thot leaves most commas unaligned, and we link them.
    words = np.char.isalpha(bitext.target.words)[bitext.target.rows.items]
    assert (ours == one)[words].mean() > 0.9 * (one == two)[words].mean()
