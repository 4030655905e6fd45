"""From sources to splits, on the sample and on the real Bibles."""

import csv
import hashlib
from itertools import combinations
from types import SimpleNamespace

import pytest

from tirgum.config.files import read_config
from tirgum.corpus.cleaning.stage import clean_pairs
from tirgum.corpus.datasets.assemble import make_splits
from tirgum.corpus.datasets.sent import single_sentences
from tirgum.corpus.entry import Corpus, sources_of
from tirgum.corpus.parallel import read_text
from tirgum.corpus.sources import find_source
from tirgum.corpus.trace import Notes
from tirgum.corpus.verses.passages import Passage, Row
from tirgum.steps.corpus import alignment_record
from tirgum.support.files import read_lines
from tirgum.text.language import ENGLISH, TIGRINYA

LANGUAGES = ENGLISH, TIGRINYA


def build(name, folder):
    corpus = Corpus(**read_config()["corpora"][name]).split_plan(["en", "ti"])
    (text,) = corpus.pool
    pairs, notes = read_text(list(map(find_source, sources_of(text))), LANGUAGES, bare_verses=True)
    assert clean_pairs(pairs, notes, LANGUAGES) == (pairs, Notes())
    verse, leaks = make_splits(corpus, {text: pairs}, LANGUAGES)
    sent = {split: single_sentences(verse[split], [], LANGUAGES, []) for split in verse}
    notes.save(folder / "notes.json")
    alignment_record([folder / "notes.json"], LANGUAGES, folder / "record.tsv")
    record = list(csv.DictReader(read_lines(folder / "record.tsv"), delimiter="\t"))
    made = {"pairs": pairs, "verse": verse, "sent": sent, "record": record, "leaks": leaks}
    return SimpleNamespace(**made, **corpus.sizes)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return build("sample", tmp_path_factory.mktemp("sample"))


@pytest.fixture(scope="module")
def bible(shared, bibles, tmp_path_factory):
    def aligned_already(english, tigrinya):
        assert (english, tigrinya) == (bibles.english, bibles.tigrinya)
        return bibles.links

    folder = tmp_path_factory.mktemp("bible")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIRGUM_CACHE", str(folder / "cache"))
        patch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
        patch.setattr("tirgum.corpus.parallel.align", aligned_already)
        return build("bible", folder)


@pytest.mark.parametrize("name", ["sample", "bible"])
def test_the_splits(name, request):
    corpus = request.getfixturevalue(name)
    assert (len(corpus.verse["test"]), len(corpus.verse["tune"])) == (corpus.test, corpus.tune)
    assert sum(map(len, corpus.verse.values())) + len(corpus.leaks) == len(corpus.pairs)
    for split, pairs in corpus.verse.items():
        assert corpus.sent[split] == [p for p in pairs if p.right.split().count(".") == 1]
    assert {"GEN 2:13", "GEN 2:17"} <= {pair.id for pair in corpus.sent["test"]}
    for first, second in combinations(corpus.verse.values(), 2):
        for side in (1, 2):
            assert not {pair[side] for pair in first} & {pair[side] for pair in second}


@pytest.mark.parametrize(("name", "size"), [("sample", 3000), ("bible", 31102)])
def test_each_english_verse_is_in_one_pair_or_listed_as_dropped(name, size, request):
    corpus = request.getfixturevalue(name)
    dropped = [line["english"] for line in corpus.record if line["action"] == "dropped"]
    references = [pair.id for pair in corpus.pairs] + list(filter(None, dropped))
    verses = [verse for text in references for verse in Row(Passage.parse(text), "").verses]
    assert len(verses) == len(set(verses)) == size


def test_the_bible_s_held_out_verses_stay_the_same_so_that_scores_compare(bible):
    ids = "".join(f"{pair.id}\n" for pair in bible.verse["tune"] + bible.verse["test"])
    assert hashlib.sha256(ids.encode()).hexdigest().startswith("58aa3bc9f7427b63")


def test_the_bible_s_repeated_passages_are_not_trained_on(bible):
    removed = {note.id for note in bible.leaks}
    assert {"NUM 29:27", "EXO 7:8", "GEN 1:17-18"} <= removed
    assert removed.isdisjoint(pair.id for split in bible.verse.values() for pair in split)
    assert len(removed) < 0.01 * len(bible.pairs)


def test_the_sample_has_merged_verses_and_unseen_words(sample):
    assert {line["action"] for line in sample.record} == {"joined", "dropped"}
    known = {word for pair in sample.verse["train"] for word in pair.right.split()}
    words = [word for pair in sample.verse["test"] for word in pair.right.split()]
    assert 0.01 < sum(word not in known for word in words) / len(words) < 0.1


@pytest.mark.parametrize(
    ("action", "english", "tigrinya"),
    [
        # A row holds later verses without saying so.
        ("joined", "GEN 20:17-18", "GEN 20:17"),
        ("joined", "PSA 149:6-9", "PSA 149:6"),
        ("joined", "MAT 11:29-30", "MAT 11:29"),
        ("joined", "MAT 23:38-39", "MAT 23:38"),
        ("joined", "MAT 28:19-20", "MAT 28:19"),
        ("joined", "REV 4:10-11", "REV 4:10"),
        ("joined", "JOB 34:7-9", "JOB 34:7-8"),
        ("joined", "PSA 71:9-11", "PSA 71:9-10"),
        ("joined", "JOB 7:17-18", "JOB 7:17"),
        # The numbering is shifted.
        ("moved", "JOB 41:1", "JOB 40:25"),
        ("moved", "JOB 41:34", "JOB 41:26"),
        ("moved", "JON 1:17", "JON 2:1"),
        ("moved", "NUM 29:40", "NUM 30:1"),
        ("moved", "NUM 30:16", "NUM 30:17"),
        ("moved", "1SA 23:29", "1SA 24:1"),
        ("moved", "1SA 24:22", "1SA 24:23"),
        ("moved", "SNG 6:13", "SNG 7:1"),
        ("moved", "SNG 7:13", "SNG 7:14"),
        ("joined", "1KI 22:43", "1KI 22:43-44"),
        ("moved", "1KI 22:53", "1KI 22:54"),
        ("joined", "REV 13:1", "REV 12:18-13:1"),
        # Ranges overlap falsely.
        ("joined", "JHN 1:16-17", "JHN 1:16-17"),
        ("moved", "JHN 1:18", "JHN 1:17-18"),
        ("moved", "JHN 1:22", "JHN 1:20-22"),
        ("moved", "JHN 1:51", "JHN 1:50-51"),
        ("moved", "PSA 30:6", "PSA 30:5-6"),
        ("moved", "PSA 106:6", "PSA 106:5-6"),
        ("joined", "PRO 6:22-24", "PRO 6:21-24"),
        # One side has no text, or no row.
        ("dropped", "MAT 17:21", "MAT 17:21"),
        ("dropped", "JOB 34:29-30", "JOB 34:29-30"),
        ("dropped", "1SA 13:1", "1SA 13:1"),
        ("dropped", "HAB 1:1", "HAB 1:1"),
        ("dropped", "JHN 1:21", ""),
        ("dropped", "JON 2:9", ""),
        ("dropped", "", "ROM 16:27"),
    ],
)
def test_the_known_traps_of_the_bible(bible, action, english, tigrinya):
    assert (action, english, tigrinya) in [tuple(line.values())[:3] for line in bible.record]


def test_sound_chapters_of_the_bible_keep_their_numbers(bible):
    moved = {line["english"].split(":")[0] for line in bible.record if line["action"] == "moved"}
    assert moved == {
        *("NUM 29", "NUM 30", "1SA 23", "1SA 24", "1KI 22", "JOB 7", "JOB 41", "PSA 30", "PSA 106"),
        *("SNG 6", "SNG 7", "JON 1", "JON 2", "JHN 1", "ROM 16", "2CO 13"),
    }
    assert len([line for line in bible.record if line["action"] == "dropped"]) == 37
