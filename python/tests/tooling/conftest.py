import pytest

from support.editing import copy_project


@pytest.fixture
def project(tmp_path):
    return copy_project(tmp_path)
