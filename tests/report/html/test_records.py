from tirgum.report.html.records import MOST_ROWS, alignment_tables, trace_table
from tirgum.support.tsv import write_tsv


def test_a_long_alignment_record_is_counted_whole_and_listed_in_part(tmp_path):
    rows = [["moved", "GEN 1:1", "GEN 1:2", "-1.5", "shifted"]] * (MOST_ROWS + 1)
    path = tmp_path / "alignment.tsv"
    write_tsv(path, ["action", "english", "tigrinya", "score", "reason"], rows)
    counts, listed = alignment_tables(path)
    assert counts.rows == [["moved", "shifted", MOST_ROWS + 1]]
    assert listed.rows == rows[:MOST_ROWS]
    assert "first 3,000 of 3,001" in listed.notes[-1]


def test_the_trace_is_counted_whatever_text_it_quotes(tmp_path):
    texts = ['"', "ማይ " * 400_000]
    path = tmp_path / "trace.tsv"
    rows = [["dropped", "", 'a "bad" line', text] for text in texts]
    write_tsv(path, ["action", "dataset", "reason", "text"], rows)
    assert trace_table(path).rows == [["dropped", 'a "bad" line', "", 2]]
