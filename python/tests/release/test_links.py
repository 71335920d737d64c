"""Every link between Markdown files leads somewhere, and so does every page of the manual that code names."""

import re
from collections import Counter

from icu_concepts.paths import PROJECT_ROOT

FOLDERS = ("analyses", "docs", "macros", "models", "python", "sample", "seeds", "skills", "tests", ".ci")
CODE_SUFFIXES = {"", ".html", ".j2", ".py", ".sql", ".toml", ".yml"}
FENCED = re.compile(r"^ *```.*?^ *```", re.DOTALL | re.MULTILINE)


def files_with(suffixes):
    paths = [*PROJECT_ROOT.iterdir(), *(path for folder in FOLDERS for path in (PROJECT_ROOT / folder).rglob("*"))]
    return [path for path in paths if path.suffix in suffixes and path.is_file()]


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them: a repeated heading gets -1, -2 and so on."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    counts = Counter(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {f"{name}-{repeat}" if repeat else name for name, count in counts.items() for repeat in range(count)}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_a_link_needs_its_file_and_its_heading(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A model's `YAML`\n## Sources\n## Sources\n```sh\n# comment\n```\n")
    links = ["page.md", "#a-models-yaml", "page.md#sources-1", "gone.md", "#sources-2", "#comment"]
    assert [link for link in links if leads_somewhere(link, page)] == links[:3]


def test_links_in_markdown_lead_somewhere():
    links = {
        (link, page)
        for page in files_with({".md"})
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    }
    assert links
    assert sorted(f"{page}: {link}" for link, page in links if not leads_somewhere(link, page)) == []


def test_the_pages_that_code_names_exist():
    named = {
        (link, path)
        for path in files_with(CODE_SUFFIXES)
        for link in re.findall(r"\bdocs/[\w/-]+\.md(?:#[\w-]+)?", path.read_text(encoding="utf-8", errors="replace"))
    }
    assert named
    readme = PROJECT_ROOT / "README.md"
    assert sorted(f"{path}: {link}" for link, path in named if not leads_somewhere(link, readme)) == []
