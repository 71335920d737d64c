"""`icu-concepts skills`, and that installing loses nothing of the user's."""

import pytest
from skills_ref import validate

from icu_concepts import skills
from icu_concepts.errors import IcuConceptsError, UsageError
from support.running import refusal, run_command, succeeded


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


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
        expected = skills.render(name, definitions)
        assert succeeded(run_command("skills", "show", name)).stdout == expected
        assert (tmp_path / name / "SKILL.md").read_text(encoding="utf-8").startswith(expected)


def test_install_needs_force_to_replace_a_users_skill_and_keeps_other_files(tmp_path):
    own = put(tmp_path / "sofa-score" / "SKILL.md", b"caf\xe9")
    others = [put(tmp_path / "mine" / "SKILL.md", b"mine"), put(tmp_path / "sofa-score" / "notes.md", b"mine")]
    before = contents(tmp_path)
    message = refusal(run_command("skills", "install", tmp_path), 1)
    assert str(own) in message and "--force" in message
    assert contents(tmp_path) == before

    done = succeeded(run_command("skills", "install", tmp_path, "--force", "--definitions", "mimic-code"))
    assert done.stdout.splitlines() == [str(tmp_path / name / "SKILL.md") for name in skills.names()]
    assert own.read_text(encoding="utf-8").startswith(skills.render("sofa-score", "mimic-code"))
    assert validate(own.parent) == []
    assert [path.read_bytes() for path in others] == [b"mine", b"mine"]
    assert len(contents(tmp_path)) == len(skills.names()) + len(others)


def test_install_replaces_its_own_files_until_they_are_edited(tmp_path):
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


def test_install_writes_nothing_after_bad_arguments(tmp_path):
    with pytest.raises(UsageError, match="culture_before_hours"):
        skills.install(tmp_path / "new", overrides={"culture_hours": 1})
    file = put(tmp_path / "file", b"mine")
    with pytest.raises(IcuConceptsError, match="Cannot install into"):
        skills.install(file, force=True)
    assert list(tmp_path.iterdir()) == [file]
    assert file.read_bytes() == b"mine"
