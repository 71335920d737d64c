"""The front page's cohort is what the demo gives."""

import doctest
import re

from icu_concepts.paths import PROJECT_ROOT

README = PROJECT_ROOT / "README.md"


def test_the_cohort_is_that_of_the_demo(dataset_build, monkeypatch):
    monkeypatch.chdir(dataset_build("mimic-iv-demo").database.parent)
    [session] = re.findall(r"```python\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest(session, {}, README.name, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert attempted > failed == 0
