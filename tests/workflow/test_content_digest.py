from tirgum.corpus.readers import read_side
from tirgum.corpus.sources import Source
from tirgum.support.files import write_lines
from tirgum.workflow.plan import content_digest


def final_texts(folder):
    return Source("own", format="lines", path=str(folder), members="final/*")


def test_the_digest_follows_what_members_picks_and_not_where_the_folder_is(tmp_path):
    folder = tmp_path / "texts"
    write_lines(folder / "draft/a.txt", ["ማይ"])
    write_lines(folder / "final/a.txt", ["ሰላም"])
    before = content_digest([final_texts(folder)])

    folder = folder.rename(tmp_path / "moved")
    assert content_digest([final_texts(folder)]) == before

    # The files keep their names, their contents and their order.
    (folder / "final").rename(folder / "old")
    (folder / "draft").rename(folder / "final")
    assert [line.text for line in read_side(final_texts(folder), ["en", "ti"], 1).rows] == ["ማይ"]
    assert content_digest([final_texts(folder)]) != before
