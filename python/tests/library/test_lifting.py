"""Numbers are lifted out of a model's SQL, and any form that could be misread is refused."""

import pytest
import yaml

from icu_concepts import IcuConceptsError
from icu_concepts.library.lifting import lifters

MACROS = """
{% macro quirk_urea(limit) %}{{ 7.5 if var('definitions') == 'peer' else limit }}{% endmacro %}
"""


@pytest.fixture
def lifted(tmp_path):
    def lifted(columns, stated=None, definitions="ours"):
        (tmp_path / "macros").mkdir()
        (tmp_path / "macros/all.sql").write_text(MACROS)
        model = tmp_path / "models/mimiciv/score/score.sql"
        model.parent.mkdir(parents=True)
        model.write_text(f"with scored as (\n    select\n        *,\n        {columns}\n    from worst\n)\n\nselect 1")
        declared = {"name": "score", "config": {"meta": {"stated": stated or {}}}}
        model.with_suffix(".yml").write_text(yaml.safe_dump({"models": [declared]}))
        return lifters({"definitions": definitions}, tmp_path)

    return lifted


@pytest.mark.parametrize(("definitions", "urea"), [("ours", 17), ("peer", 7.5)])
def test_bands_are_those_in_force(lifted, definitions, urea):
    columns = """-- mg/dL, or else nothing
        case
            when labs.creatinine >= 5.0 or urine between 0 and 200 then 4
            when urea >= {{ quirk_urea(17) }} then 1
            when creatinine is not null or urine is not null then 0
        end as renal"""

    assert lifted(columns, definitions=definitions)["bands"]("score") == {
        "renal": [(4, "creatinine", ">=", 5.0), (4, "urine", "between", [0, 200]), (1, "urea", ">=", urea)]
    }


def test_a_ladder_and_joined_conditions(lifted):
    functions = lifted("""case when age < 40 then 0 when age < 60.5 then 7 when age is not null then 12 end as years,
        case when not is_awake and motor in (1, 2) then 48 else null end as coma""")

    assert functions["ladder"]("score", "years") == [0, 40, 7, 60.5, 12]
    assert functions["cases"]("score", "coma") == [
        (48, [("is_awake", "is", False), ("motor", "in", [1, 2])]),
        (None, []),
    ]
    with pytest.raises(IcuConceptsError, match="joins a band's conditions"):
        functions["bands"]("score")


@pytest.mark.parametrize(
    "expression",
    [
        "greatest(case when age < 40 then 1 end, 0)",
        "case when age * 2 < 40 then 1 end",
        "case when age < 40 then 1 end + 1",
        "case when age < 40 then age end",
        "case when (age < 40 or age > 80) and is_ill then 1 end",
        "case when age is not null then 0 when age < 40 then 1 end",
    ],
)
def test_another_form_is_refused(lifted, expression):
    with pytest.raises(IcuConceptsError, match="years, in the step scored of score, cannot be read as bands"):
        lifted(f"{expression} as years")["bands"]("score")


@pytest.mark.parametrize("second", ["age <= 60", "age < 30", "weight < 60"])
def test_bands_that_are_no_ladder_are_refused(lifted, second):
    with pytest.raises(IcuConceptsError, match="is no ladder"):
        lifted(f"case when age < 40 then 0 when {second} then 7 else 9 end as years")["ladder"]("score", "years")


def test_the_terms_of_a_sum(lifted):
    terms = lifted("""(coalesce(a, 0) + coalesce(b / 10, 0) + coalesce(c * 2.5 / 60, 0)) as dose,
        (coalesce(a, 0) - coalesce(b, 0)) as difference""")["terms"]

    assert terms("score", "dose") == {"a": (1, 1), "b": (1, 10), "c": (2.5, 60)}
    with pytest.raises(IcuConceptsError, match="cannot be read as a sum"):
        terms("score", "difference")


def test_stated_values_ignore_comments_and_line_breaks(lifted):
    columns = """-- It was gap < 12 once.
        {{ elapsed('gap') }} < 14 and route in (
            'IV', 'PO/NG'
        ) as is_near,
        2 * stroke + 6 * aids as total"""
    stated = {"hours": "('gap') < <n>", "routes": "route in (<list>)", "weights": "<n> * <name>"}

    assert lifted(columns, stated)["stated"]("score") == {
        "hours": 14,
        "routes": ["IV", "PO/NG"],
        "weights": [[2, "stroke"], [6, "aids"]],
    }


@pytest.mark.parametrize(
    ("columns", "message"), [("gap <= 14 as a", "no such words"), ("gap < 14 as a, gap < 12 as b", "different values")]
)
def test_a_quotation_that_no_longer_fits_is_refused(lifted, columns, message):
    with pytest.raises(IcuConceptsError, match=f"score.yml says that hours is in .*{message}"):
        lifted(columns, {"hours": "gap < <n>"})["stated"]("score")


def test_a_quotation_that_dbt_would_run_is_refused(lifted):
    with pytest.raises(IcuConceptsError, match="quotes hours with Jinja's braces"):
        lifted("{{ f('gap') }} < 14 as a", {"hours": "{{ f('gap') }} < <n>"})["stated"]("score")
