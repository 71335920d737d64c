"""No module imports itself by way of others, not even inside a function or only for its types."""

import ast
import pkgutil
from graphlib import CycleError, TopologicalSorter

import pytest

import icu_concepts
from icu_concepts.paths import PROJECT_ROOT


def imports(root, *packages):
    """The modules of these packages that each of them imports."""
    files = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for package in packages
        for path in (root / package).rglob("*.py")
    }
    found = {module: set() for module in files}
    for module, path in files.items():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found[module] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{module} has a relative import"
                named = (f"{node.module}.{alias.name}" for alias in node.names)
                found[module] |= {name if name in files else node.module for name in named}
    return {module: names & files.keys() for module, names in found.items()}


def test_there_is_no_import_circle():
    graph = imports(PROJECT_ROOT / "python", "icu_concepts", "tools")
    assert "icu_concepts.library.catalogue" in graph["icu_concepts.library.macros"]
    TopologicalSorter(graph).prepare()


def test_a_circle_would_be_found(tmp_path):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours" / "result.py").write_text("from ours import text")
    (tmp_path / "ours" / "text.py").write_text("if TYPE_CHECKING:\n    from ours.result import Result")
    with pytest.raises(CycleError):
        TopologicalSorter(imports(tmp_path, "ours")).prepare()


def test_the_package_needs_none_of_the_tools_which_the_wheel_lacks():
    graph = imports(PROJECT_ROOT / "python", "icu_concepts", "tools")
    needed = {name for module, names in graph.items() if module.startswith("icu_concepts") for name in names}
    assert [name for name in needed if name.startswith("tools")] == []


def test_no_module_shadows_a_public_name():
    assert not {module.name for module in pkgutil.iter_modules(icu_concepts.__path__)} & set(icu_concepts.__all__)
