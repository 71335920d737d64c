"""The versions of the bench's JSON files."""

import json

import pytest

from icu_concepts import IcuConceptsError
from icu_concepts.bench.campaign import PLAN_FORMAT, RESULT_FORMAT
from icu_concepts.bench.manifest import MANIFEST_FORMAT
from icu_concepts.bench.prepared import PREPARED_FORMAT
from icu_concepts.bench.stored import read_document


@pytest.mark.parametrize(
    ("kind", "newest"), [(PLAN_FORMAT, 2), (RESULT_FORMAT, 2), (MANIFEST_FORMAT, 1), (PREPARED_FORMAT, 1)]
)
def test_every_version_so_far_is_read_and_a_later_one_is_refused(tmp_path, kind, newest):
    def read(version):
        (tmp_path / "file.json").write_text(json.dumps({"format": kind, "format_version": version, "kept": 1}))
        return read_document(tmp_path / "file.json", kind)

    assert read(1) == read(newest) == {"kept": 1}
    with pytest.raises(IcuConceptsError, match="newer icu-concepts"):
        read(newest + 1)
