import pytest

from tirgum.config.settings import Config
from tirgum.report.tables.formats import write_table
from tirgum.report.tables.study import study_tables
from tirgum.segment.folds import make_folds
from tirgum.segment.marks import Analysis, parse_marked
from tirgum.segment.study.published import sample_words

LABELS = [parse_marked(text) for text in ["zI* seber +e", "nIs +u", "mayI", "abI"]]
FOLDS = make_folds(LABELS, 2)
# Right but for one boundary of the three.
GUESSES = {word: Analysis((word,), 0) for word in [*sample_words(), "nIsu", "mayI"]}
GUESSES["zIsebere"] = LABELS[0]


def tables_for(**changes):
    study = Config.of({"study": changes}).study
    tables = study_tables(study, FOLDS, dict.fromkeys(study.runs.values(), GUESSES))
    return {table.name: table for table in tables}


@pytest.fixture(scope="module")
def tables():
    return tables_for(others=["stem"])


def test_all_twelve_cells_stand_beside_the_papers(tables):
    published = {(row[0], row[1]): row[-1] for row in tables["table6"].rows}
    cells = [cell for cell in published if cell[0] in ("CRF", "LSTM", "BiLSTM")]
    assert len(cells) == 12
    assert all(published[cell] for cell in cells)
    assert (published["CRF", "BIE"], published["BiLSTM", "BIE"]) == (92.62, 94.67)
    assert published["stem", "BIE"] is None
    assert "The data and the folds differ from the paper's" in tables["table6"].notes[1]


def test_our_figures(tables):
    # nIs +u is BIEB, and was guessed BIIE: 2 of the 19 tags are wrong.
    assert tables["table6"].rows[0][3] == pytest.approx(100 * 17 / 19)
    assert tables["boundaries"].rows[0][2:] == pytest.approx([100, 200 / 3, 80, 75])
    assert tables["table7"].rows[0][:5] == pytest.approx(["BIE", "B", 600 / 7, 0, 100 / 7])
    assert tables["table4"].texts()[0] == ["Words", "4", "1", "1", "2"]
    assert tables["table8"].rows[6][:2] == ["kWl_u", "kWlu"]
    assert [row[0] for row in tables["learning-curve"].rows] == ["CRF"] * 4 + ["BiLSTM"] * 4


def test_a_study_of_one_cell_is_written_too(tmp_path):
    for table in tables_for(taggers=["lstm"], tags=["BIES"]).values():
        write_table(tmp_path, table)
    assert "as the LSTM cuts it" in (tmp_path / "table8.md").read_text(encoding="utf-8")
