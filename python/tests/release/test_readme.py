"""The front page's cohort is what the demo gives, and its links lead somewhere."""

import doctest
import re

import pytest

from icu_concepts.paths import PROJECT_ROOT

README = PROJECT_ROOT / "README.md"


def test_the_cohort_is_that_of_the_demo(dataset_build, monkeypatch):
    monkeypatch.chdir(dataset_build("mimic-iv-demo").database.parent)
    [session] = re.findall(r"```python\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest(session, {}, README.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert attempted > failed == 0


@pytest.mark.parametrize("page", [README, PROJECT_ROOT / "docs/study.md"], ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert targets
    assert [target for target in targets if not (page.parent / target).is_file()] == []
