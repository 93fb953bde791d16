import pytest


@pytest.fixture(scope="session", autouse=True)
def printing_in_this_process():
    """Each worker would load WeasyPrint anew. The tests of the workers ask for more cores."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("skirmishpress.render.pdf.workers.pool.usable_cores", lambda: 1)
        yield
