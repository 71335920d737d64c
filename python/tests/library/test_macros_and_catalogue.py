"""Reading the project without dbt."""

import re
from textwrap import dedent

import pytest

from icu_concepts import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.macros import MacroError, Macros
from icu_concepts.library.options import definition_sets, options, resolve
from icu_concepts.paths import PROJECT_ROOT

FILES = {
    "macros/deep/all.sql": """
        {% materialization only_dbt_knows, default %}{% endmaterialization %}
        {% macro countdown(n) %}
            {% if n == 0 %}{{ return([]) }}{% endif %}
            {% set rest = icu_concepts.countdown(n - 1) %}
            {% do rest.insert(0, n) %}
            {{ return(rest) }}
        {% endmacro %}
        {%- macro text() -%} x in {{ countdown(var('n', 1)) }} {%- endmacro %}
        {% macro refuse() %}{{ exceptions.raise_compiler_error('[icu-concepts] No.') }}{% endmacro %}
    """,
    "models/docs.md": "{% docs stay %}\nThe stay.\n{% enddocs %}",
    "models/eicu/score/eicu_sofa.sql": "",
    "models/eicu/score/eicu_sofa.yml": """
        models:
          - name: eicu_sofa
            config: {alias: sofa, meta: {grain: stay, key: [id]}}
            columns:
              - {name: id, description: '{{ doc("stay") }} Unique.', config: {meta: {unit: count}}}
    """,
    "models/mimiciv/score/sofa.sql": "",
    "models/mimiciv/score/steps/sofa_points.sql": "",
    "seeds/items/codes.csv": "code,note\n007,\n",
}


@pytest.fixture
def root(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(dedent(text))
    return tmp_path


def test_macros_return_values_render_text_and_see_vars(root):
    assert Macros(root=root).call("countdown", 3) == [3, 2, 1]
    assert Macros(root=root).call("text") == "x in [1]"
    assert Macros({"n": 2}, root).call("text") == "x in [2, 1]"
    with pytest.raises(MacroError, match=r"^No\.$"):
        Macros(root=root).call("refuse")


def test_the_catalogue_tells_databases_apart_and_hides_helpers(root):
    assert {model.name: model.relation for model in catalogue.public_models(root)} == {
        "eicu.sofa": "eicu_derived.sofa",
        "sofa": "mimiciv_derived.sofa",
    }
    assert catalogue.find("eicu.sofa", root).columns == (catalogue.Column("id", "The stay. Unique.", "count"),)
    assert catalogue.seed("codes", root) == [{"code": "007", "note": ""}]
    with pytest.raises(UsageError):
        catalogue.find("sofa_points", root)


@pytest.mark.parametrize("name", definition_sets())
def test_each_set_gives_every_option_a_value(name):
    assert resolve(name).values == {option.name: option.sets[name] for option in options().values()}


def test_only_what_differs_from_the_set_becomes_a_dbt_var():
    assert resolve("m4bench", {"culture_before_hours": 72}).variables == {"definitions": "m4bench"}
    assert resolve("mimic-code", {"culture_before_hours": 48}).variables == {
        "definitions": "mimic-code",
        "culture_before_hours": 48,
    }


def test_every_option_value_that_the_project_names_exists():
    """A mistyped value would make its condition false under every set."""
    patterns = {
        "*.sql": r"option\('(\w+)'\) [=!]= '([^']*)'",
        "*.yml": r"\$(\w+) (?:=|<>) '([^']*)'",
        "*.csv": r",([a-z_0-9]+)=([\w.]+)(?:,|$)",
    }
    named = {
        found
        for folder in ("macros", "models", "seeds")
        for files, pattern in patterns.items()
        for path in (PROJECT_ROOT / folder).rglob(files)
        for found in re.findall(pattern, path.read_text(encoding="utf-8"), re.MULTILINE)
    }
    allowed = {(name, value) for name, option in options().items() for value in option.values or ()}

    assert len(named) > 40
    assert named - allowed == set()
