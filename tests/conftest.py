import pytest


@pytest.fixture(autouse=True)
def printing_in_this_process(monkeypatch):
    """Each worker would load WeasyPrint anew. The tests of the workers ask for more cores."""
    monkeypatch.setattr("skirmishpress.render.pdf.workers.pool.usable_cores", lambda: 1)
