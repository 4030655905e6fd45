import pandas as pd
import pytest

from tirgum.report.scores import Scores, write_scores


@pytest.fixture(scope="session")
def save_scores():
    """Write rows as a scores.tsv. They are of an en-ti run, and of its target, unless they say."""

    def save(path, rows):
        run = {"data": "real", "source_language": "en", "target_language": "ti", "language": "ti"}
        write_scores(path, pd.DataFrame(run | row for row in rows))
        return Scores(path)

    return save
