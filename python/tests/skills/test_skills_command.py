"""`icu-concepts skills`, and that installing loses nothing of the user's."""

import hashlib

import pytest
from skills_ref import validate

from icu_concepts import skills
from icu_concepts.errors import IcuConceptsError, UsageError
from support.running import refusal, run_command, succeeded
from support.skill_texts import default_files, files_in


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def unsealed(folder):
    return {path: text.partition("\n<!-- Installed by")[0] for path, text in files_in(folder).items()}


def sealed(text):
    """As release 0.2.0 did it, too."""
    digest = hashlib.sha256(text.encode()).hexdigest()
    return f"{text}\n<!-- Installed by icu-concepts. SHA-256 of the text above: {digest} -->\n".encode()


@pytest.fixture
def two_skills(monkeypatch):
    monkeypatch.setattr(skills.installing, "names", lambda: ["meld-score", "sofa-score"])


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def test_list_gives_each_skill_with_its_reference():
    listed = dict(line.split() for line in succeeded(run_command("skills", "list")).stdout.splitlines())
    assert tuple(listed) == skills.names()
    assert listed["fluid-balance"] == "fluid_balance_daily,fluid_balance_hourly"
    assert listed["comorbidity-score"] == "mimic_charlson"


def test_show_follows_definitions_and_options():
    flags = ("--definitions", "mimic-code", "--set", "culture_before_hours=36")
    shown = succeeded(run_command("skills", "show", "suspicion-of-infection", *flags)).stdout
    assert shown == skills.render("suspicion-of-infection", "mimic-code", {"culture_before_hours": 36})


def test_without_a_set_each_skill_has_its_own(tmp_path):
    succeeded(run_command("skills", "install", tmp_path))
    for name, definitions in (("sofa-score", "m4bench"), ("sofa-2-score", "corrected")):
        assert succeeded(run_command("skills", "show", name)).stdout == skills.render(name, definitions)
        assert unsealed(tmp_path / name) == skills.files(name, definitions)


def test_install_needs_force_to_replace_a_users_skill_and_keeps_other_files(tmp_path):
    own = put(tmp_path / "sofa-score" / "SKILL.md", b"caf\xe9")
    others = [put(tmp_path / "mine" / "SKILL.md", b"mine"), put(tmp_path / "sofa-score" / "notes.md", b"mine")]
    before = contents(tmp_path)
    message = refusal(run_command("skills", "install", tmp_path), 1)
    assert str(own) in message and "--force" in message
    assert contents(tmp_path) == before

    done = succeeded(run_command("skills", "install", tmp_path, "--force", "--definitions", "mimic-code"))
    assert done.stdout.splitlines() == [str(tmp_path / name / "SKILL.md") for name in skills.names()]
    assert own.read_text(encoding="utf-8").startswith(skills.files("sofa-score", "mimic-code")["SKILL.md"])
    assert validate(own.parent) == []
    assert [path.read_bytes() for path in others] == [b"mine", b"mine"]
    assert len(contents(tmp_path)) == sum(len(default_files(name)) for name in skills.names()) + len(others)


def test_install_replaces_its_own_files_until_they_are_edited(tmp_path, two_skills):
    path = put(tmp_path / "meld-score" / "SKILL.md", skills.render("meld-score").encode())
    skills.install(tmp_path)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    skills.install(tmp_path, "mimic-code")
    assert b"the `mimic-code` definitions" in path.read_bytes()

    path.write_bytes(path.read_bytes().replace(b"liver", b"LIVER"))
    before = contents(tmp_path)
    with pytest.raises(IcuConceptsError, match="meld-score"):
        skills.install(tmp_path)
    assert contents(tmp_path) == before


def test_an_edited_side_file_is_replaced_only_by_force(tmp_path, two_skills):
    skills.install(tmp_path)
    path = tmp_path / "sofa-score" / "references" / "ventilation.md"
    path.write_bytes(path.read_bytes().replace(b"Oxymizer", b"Oximizer"))
    before = contents(tmp_path)
    with pytest.raises(IcuConceptsError, match=r"references.ventilation\.md\. Move"):
        skills.install(tmp_path, "corrected")
    assert contents(tmp_path) == before
    skills.install(tmp_path, "corrected", force=True)
    assert unsealed(tmp_path / "sofa-score") == skills.files("sofa-score", "corrected")


def test_install_removes_its_outdated_side_files_and_no_others(tmp_path, two_skills):
    beside = tmp_path / "meld-score" / "references"
    put(beside / "outdated.md", sealed("Old rules.\n"))
    kept = {put(beside / "mine.md", b"mine"), put(beside / "edited.md", b"My " + sealed("old rules.\n"))}
    skills.install(tmp_path, force=True)
    assert set(beside.iterdir()) == kept


def test_a_skill_that_was_installed_as_one_file_upgrades(tmp_path, two_skills):
    put(tmp_path / "sofa-score" / "SKILL.md", sealed("All the rules in one file.\n"))
    skills.install(tmp_path)
    assert unsealed(tmp_path / "sofa-score") == default_files("sofa-score")


def test_install_writes_nothing_after_bad_arguments(tmp_path):
    with pytest.raises(UsageError, match="culture_before_hours"):
        skills.install(tmp_path / "new", overrides={"culture_hours": 1})
    file = put(tmp_path / "file", b"mine")
    with pytest.raises(IcuConceptsError, match="Cannot install into"):
        skills.install(file, force=True)
    assert list(tmp_path.iterdir()) == [file]
    assert file.read_bytes() == b"mine"
