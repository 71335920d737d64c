"""The models keep the form that lets a clinician read them. docs/developing.md gives it."""

import re

import pytest

from icu_concepts.describing import departures
from icu_concepts.library import catalogue
from icu_concepts.library.lifting import stated
from icu_concepts.library.macros import Macros, macro_sources
from icu_concepts.library.options import options
from icu_concepts.library.sql_text import uncommented
from icu_concepts.paths import PROJECT_ROOT

WRITTEN = [model for model in catalogue.models() if model.kind != "staging" and "generated" not in model.path.parts]
RULES = [model for model in WRITTEN if not model.is_input and model.kind != "reference"]
CORE = (
    "suspicion_of_infection",
    "sofa",
    "norepinephrine_equivalent_dose",
    "urine_output_rate",
    "creatinine_baseline",
    "sepsis3",
    "kdigo_stages",
)
JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)


def code_of(model):
    return uncommented(catalogue.sql_of(model))


def macros_in(*places):
    paths = [path for place in places for path in (PROJECT_ROOT / "macros").glob(place)]
    assert paths
    return {name for path in paths for name in re.findall(r"\{%-? macro (\w+)", path.read_text())}


def queries_among(names):
    return {name for name in names if re.search(r"\bselect\b", uncommented(macro_sources(PROJECT_ROOT)[name]))}


def quirk_options():
    declared = "".join((PROJECT_ROOT / f"macros/options/{name}.sql").read_text() for name in ("corrections", "m4bench"))
    return {name for name in options() if f"'{name}': {{" in declared}


@pytest.mark.parametrize("name", CORE)
def test_a_core_concept_is_mostly_plain_sql(name):
    code = "".join(re.sub(r"\{\{ ref\('\w+'\) \}\}", "", code_of(catalogue.find(name))).split())

    assert len("".join(JINJA.findall(code))) / len(code) < 0.45


def test_every_quotation_fits_its_model():
    assert all(stated(model.dbt_name) for model in WRITTEN if "stated" in model.meta)


def test_no_minus_follows_the_name_of_a_window():
    """Spark reads `over ahead - x` as one name with a hyphen."""
    assert [model.name for model in WRITTEN if re.search(r"\bover \w+\s+- ", code_of(model))] == []


def test_the_clinical_macros_hold_no_query():
    assert queries_among(macros_in("clinical/*.sql", "eicu/*.sql")) == set()
    assert "lab_panel" in queries_among(macros_in("readers/*.sql"))


def test_no_model_loops_or_glues_sql_together():
    tags = {model.dbt_name: " ".join(JINJA.findall(code_of(model))) for model in WRITTEN}

    assert [name for name, jinja in tags.items() if re.search(r"\{%-? for | ~ |\| join", jinja)] == []


def test_a_rule_leaves_a_peer_s_behaviour_to_a_quirk():
    texts = {model.dbt_name: code_of(model) for model in RULES}
    texts |= {name: macro_sources(PROJECT_ROOT)[name] for name in macros_in("clinical/*.sql")}
    read = {(name, option) for name, text in texts.items() for option in re.findall(r"option\('(\w+)'", text)}

    assert ("gcs", "gcs_intubated") in read
    assert {(name, option) for name, option in read if option in quirk_options()} == set()


def test_each_quirk_is_described_and_named_for_its_option():
    quirks = {name for name in macro_sources(PROJECT_ROOT) if name.startswith("quirk_")}

    assert quirks == set(departures._descriptions()), "`icu-concepts sql` prints the comment above each."
    assert quirks <= macros_in("quirks/*.sql")
    assert {name.removeprefix("quirk_").partition("__")[0] for name in quirks} <= set(options())


def test_under_corrected_a_quirk_gives_nothing_or_its_first_argument():
    plain, calls = Macros(ref=str), []

    def watched(name):
        def quirk(*arguments, **named):
            calls.append((name, str(arguments[0]) if arguments else "", str(plain.call(name, *arguments, **named))))
            return calls[-1][-1]

        return quirk

    macros = Macros(ref=str, **{name: watched(name) for name in plain.functions if name.startswith("quirk_")})
    for model in WRITTEN:
        macros.render(catalogue.sql_of(model))

    assert calls
    assert [call for call in calls if call[1].strip() != call[2].strip()] == []
