import json

from tirgum.report.html.run_times import Job, jobs_behind, time_tables
from tirgum.support.files import write_lines


def test_each_job_behind_a_file_is_timed_once(tmp_path):
    assert [table.rows for table in time_tables(jobs_behind([tmp_path / "c"], tmp_path))] == [
        [],
        [],
    ]

    jobs = {"first": (["é $/a", "b"], []), "last": (["c"], ["é $/a", "b"]), "other": (["d"], [])}
    for rule, (outputs, inputs) in jobs.items():
        record = {"rule": rule, "log": f"logs/stage/{rule}.log", "inputs": dict.fromkeys(inputs)}
        write_lines(tmp_path / f"logs/stage/{rule}.seconds", [str(len(rule))])
        for output in outputs:
            write_lines(tmp_path / f"provenance/{output}.json", [json.dumps(record)])
    found = jobs_behind([tmp_path / "c"], tmp_path)
    assert found == [Job("first", "stage/first", 5), Job("last", "stage/last", 4)]
    assert time_tables(found)[0].rows[-1] == ["All", 2, 9]

    write_lines(tmp_path / "provenance/b.json", ['{"rule": "fi'])
    assert jobs_behind([tmp_path / "b"], tmp_path) == []
