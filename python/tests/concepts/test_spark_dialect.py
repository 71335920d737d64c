"""What can be told of Spark's macros without Spark. `make test-engines` runs them there."""

import pytest

from icu_concepts.library.macros import Macros


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Crohn's ", r"'Crohn\'s '"),
        ("mg\\", r"'mg\\'"),
        ("\\'", r"'\\\''"),
        ("${env:HOME}", r"'\u0024{env:HOME}'"),
    ],
)
def test_text_stays_text_on_spark(text, written):
    assert Macros().call("spark__literal", text) == written


def test_a_folder_name_holds_no_wildcard_on_spark():
    assert Macros().call("spark_without_wildcards", "/data/m[1]{a}*?") == r"/data/m\[1\]\{a\}\*\?"
