import matplotlib

from tirgum.report.plots.figures import saved_figure, series_style


def draw(stem):
    with saved_figure(stem) as figure:
        axes = figure.subplots()
        axes.plot([1, 2], [3, 4], label=r"$\nonsense$ <script>", **series_style(0))
        axes.legend()
    return [stem.with_name(f"{stem.name}.{suffix}").read_bytes() for suffix in ("svg", "pdf")]


def test_bytes_depend_on_neither_the_date_nor_the_users_style(tmp_path, monkeypatch):
    svg, pdf = draw(tmp_path / "first.v1")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")
    with matplotlib.rc_context({"axes.facecolor": "red"}):
        assert draw(tmp_path / "$ second") == [svg, pdf]
    assert b"<script>" not in svg
    assert b"/Type3" not in pdf


def test_series_differ_even_without_colour():
    styles = [series_style(number) for number in range(9)]
    assert len({style["color"] for style in styles}) == 9
    assert len({style["marker"] for style in styles}) == 9
