"""What every skill holds, in SKILL.md and beside it, and what it must not."""

import re

import pytest
from skills_ref import validate

from icu_concepts import skills
from icu_concepts.bench.preparing.wording import skill_names
from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.options import definition_sets
from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.skills import templating
from icu_concepts.tasks import tasks
from support.skill_texts import OF_THE_PAPER, WITH_MODELS, default_files, files_in, front_matter_and_body, whole
from tools.generate import skill_folders

SQL = re.compile(
    r"```|\bselect\b[^.]*\bfrom\b|\b(group|order|partition) by\b|\b(left|inner) join\b|\bcase when\b|\bcoalesce\(",
    re.IGNORECASE,
)
PROJECT_NAMES = re.compile(r"_derived\b|\breference\.\w|\b(stg|ref)_\w|\b(models|macros|seeds)/|\.(sql|yml|csv)\b")


@pytest.fixture(scope="module", params=definition_sets())
def definitions(request):
    return request.param


@pytest.fixture(scope="module")
def installed(definitions, tmp_path_factory):
    """The folder of each skill."""
    paths = skills.install(tmp_path_factory.mktemp("skills"), definitions)
    assert len(paths) == len(skills.names())
    return [path.parent for path in paths]


def test_the_committed_skills_are_current():
    wanted = {f"{name}/{path}": text for name in skills.names() for path, text in default_files(name).items()}
    assert files_in(PROJECT_ROOT / "skills") == wanted, "Stale: run `make generate`."


def test_generating_removes_what_no_template_gives(tmp_path, monkeypatch):
    monkeypatch.setattr(skills, "names", lambda: ["gcs-calculation"])
    for stale in ("gone/SKILL.md", "gcs-calculation/references/gone.md"):
        (tmp_path / stale).parent.mkdir(parents=True)
        (tmp_path / stale).touch()
    skill_folders.write(tmp_path)
    assert files_in(tmp_path).keys() == {"gcs-calculation/SKILL.md", "gcs-calculation/references/eicu.md"}


def test_models_and_templates_name_the_same_skills():
    assert {model.skill for model in catalogue.models() if model.skill} == set(WITH_MODELS)
    derived = [model for model in catalogue.public_models() if model.kind == "reference" or "extension" in model.tags]
    derived = [model for model in derived if model.dataset != "clif"]
    assert [model.name for model in catalogue.models() if model.dataset == "clif" and model.skill] == []
    assert [model.name for model in derived if not model.skill] == ["eicu.apache_iv"]  # It is recorded, not derived.


def test_each_installed_skill_md_has_under_1300_words(installed):
    words = {folder.name: len(files_in(folder)["SKILL.md"].split()) for folder in installed}
    assert {name: count for name, count in words.items() if count >= 1300} == {}


def test_skill_md_links_each_side_file_and_no_side_file_links_another(installed):
    for folder in installed:
        side_files = files_in(folder)
        main = side_files.pop("SKILL.md")
        assert sorted(re.findall(r"\]\((.*?)\)", main)) == sorted(side_files), folder.name
        assert all(re.fullmatch(r"references/[\w-]+\.md", path) for path in side_files)
        assert "](" not in whole(side_files)
        if folder.name in WITH_MODELS:
            assert all("required" in line.lower() for line in main.splitlines() if "](" in line), folder.name
        on_eicu = [model for model in skills.models_of(folder.name) if model.dataset == "eicu"]
        assert ("references/eicu.md" in side_files) == bool(on_eicu)
        for model in on_eicu:
            assert all(f"`{column.name}`" in side_files["references/eicu.md"] for column in model.columns), model.name


def test_a_skill_as_one_text_has_the_same_rules_as_its_folder(installed, definitions):
    def rules(text):
        pointing = r"\]\(references/|the last part of this skill|^This is a part of the skill|^# |^<!--|^$"
        return sorted(line.lstrip("#") for line in text.splitlines() if not re.search(pointing, line))

    for folder in installed:
        text = skills.render(folder.name, definitions)
        assert rules(text) == rules(whole(files_in(folder))), folder.name
        assert "references/" not in text


def test_skills_are_valid_and_hold_no_sql_or_project_names(installed, definitions):
    for folder in installed:
        files = files_in(folder)
        main = files["SKILL.md"]
        assert validate(folder) == []
        assert ("The target table is not available" in main) == (folder.name in skills.benchmark_names())
        if folder.name not in WITH_MODELS:
            continue
        assert f"the `{definitions}` definitions" in main
        assert re.search(r"## References\n\n- ", main), folder.name
        assert SQL.search(whole(files)) is None
        assert PROJECT_NAMES.search(whole(files)) is None


def test_the_benchmark_sees_only_its_own_skills():
    assert len(skills.benchmark_names()) == 15
    assert {name for task in tasks().values() for name in task.skills} == set(skills.benchmark_names())
    assert skill_names(next(iter(tasks().values())), "with-skill-all") == skills.benchmark_names()


@pytest.mark.parametrize("name", skills.names())
def test_the_benchmark_s_skills_describe_the_paper_s_references_and_the_others_are_corrected(name):
    front_matter, body = front_matter_and_body(default_files(name))
    is_reference = name in skills.benchmark_names()
    own_set = "m4bench" if is_reference else "corrected"
    assert front_matter["metadata"]["definitions"] == own_set
    assert default_files(name) == skills.files(name, own_set)
    for text in (front_matter["description"], body.strip().split("\n\n")[1]):
        assert (OF_THE_PAPER in text) == ("not the `corrected` concept" in text) == is_reference


@pytest.mark.parametrize("name", sorted(set(skills.names()) - set(skills.benchmark_names())))
def test_a_sentence_that_names_one_of_the_benchmark_s_skills_says_that_it_describes_a_reference(name):
    names_one = re.compile(rf"\b({'|'.join(skills.benchmark_names())})\b")
    naming = filter(names_one.search, re.split(r"\.\s", whole(default_files(name))))
    assert [sentence for sentence in naming if "reference" not in sentence] == []


def test_a_skill_needs_no_model(tmp_path, monkeypatch):
    (tmp_path / "advice.md.j2").write_text(
        "{% set description, tier, category = 'd', 't', 'c' %}Use {{ chosen.name }}."
    )
    monkeypatch.setattr(templating, "TEMPLATES", tmp_path)
    assert skills.models_of("advice") == ()
    assert skills.render("advice").endswith("\nUse corrected.\n")
    assert skills.render("advice", "mimic-code").endswith("\nUse mimic-code.\n")


def test_no_skill_names_a_withheld_table_with_its_schema():
    concepts = {model.table for model in catalogue.concepts()}
    for task in tasks().values():
        withheld = {*(concepts if task.withheld == "all" else task.withheld), task.reference.table}
        assert task.skills, task.name
        for name in task.skills:
            qualified = set(re.findall(r"\w[`\"]?\.[`\"]?(\w+)", whole(default_files(name))))
            assert not qualified & withheld, (task.name, name)


def test_templates_hold_no_item_id_or_threshold():
    """0, 1 and 100 are allowed, as flags and for percentages."""
    not_facts = re.compile(r"\{#.*?#\}|^\d\. |indent\(\d\)|[Ss]epsis-3|SOFA-2", re.DOTALL | re.MULTILINE)
    for path in templating.TEMPLATES.rglob("*.j2"):
        numbers = re.findall(r"\b\d+(?:\.\d+)?\b", not_facts.sub("", path.read_text(encoding="utf-8")))
        assert set(numbers) <= {"0", "1", "100"}, path.name


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("ards", "Did you mean ards-oxygenation?"),
        ("SOFA", "Did you mean sofa-2-score or sofa-score?"),
        ("mimic_charlson", "Did you mean comorbidity-score?"),
        ("fluid-balanse", "Did you mean fluid-balance?"),
        ("kdig", "Did you mean kdigo-aki-staging?"),
        ("xyz", "The skills are: adult-sepsis-event, "),
    ],
)
def test_an_unknown_skill_is_refused_with_the_near_names(typed, hint):
    with pytest.raises(UsageError, match=re.escape(hint)):
        skills.render(typed)
