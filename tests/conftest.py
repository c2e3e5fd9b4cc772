"""Settings and fixtures for every test."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.scripted import Owner

settings.register_profile(
    "pypet",
    deadline=None,
    print_blob=True,
    derandomize=bool(os.environ.get("CI")),
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("pypet")


@pytest.fixture
def sam():
    """Sam at 14:00 on 5 March 2027, with a day-old Mochi that is awake and well."""
    return Owner.with_pet()
