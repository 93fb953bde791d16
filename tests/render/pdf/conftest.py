import logging

import pytest


@pytest.fixture(autouse=True)
def no_unexpected_warning(request, caplog):
    """WeasyPrint only logs what it cannot do, so a test must ask for a warning to be let by."""
    yield
    if "warnings_expected" not in request.fixturenames:
        records = caplog.get_records("call")
        assert not [each.getMessage() for each in records if each.levelno >= logging.WARNING]


@pytest.fixture
def warnings_expected():
    pass
