"""The results page: its groups and ranks, and its use in a browser."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from selenium.webdriver import Keys

from icu_concepts.bench.page import labels, results_page
from icu_concepts.bench.page.groups import comparison_groups
from icu_concepts.bench.reporting import report as parts
from icu_concepts.database.writing import Sources
from icu_concepts.pages import write_page
from support.browsing import requested_urls, scrolls_sideways, show

MARKUP = '</script><b id="injected">"{{ 7 * 7 }}'


def record(model, reward, **changes):
    evidence = parts.Evidence(kind="runs", table="runs", cell="all", files=["runs/a #1/result.json"], notes=[MARKUP])
    plain = parts.Record(
        campaign="mine",
        model=model,
        agent="solver",
        reasoning_effort=None,
        time_limit_seconds=1800,
        condition="with-skill",
        schema="native",
        tasks=["gains", "loses"],
        scored_set="declared",
        reference_version="abc",
        reward=reward,
        task_rewards={},
        runs=10,
        failed_runs=0,
        strict_passes=0,
        publishable=True,
        setup={"routing": None},
        evidence=evidence,
    )
    return replace(plain, **changes)


def campaign_with_deltas():
    deltas = [parts.TaskDelta("loses", 0.5, 0.4, -0.1), parts.TaskDelta("gains", 0.5, 0.8, 0.3)]
    interval = parts.Interval(-0.1, 0.3)
    effect = parts.Effect(
        tasks=2, baseline=0.5, treatment=0.6, delta=0.1, interval=interval, up=1, down=1, task_deltas=deltas
    )
    sides = {"baseline": "no-skill", "treatment": "with-skill", "schema": "native"}
    comparison = parts.Comparison(**sides, scored_set="declared", models=[MARKUP], seed=1, reward=effect)
    undrawn = {
        "counts": SimpleNamespace(not_publishable=1),
        "conditions": [],
        "controls": [],
        "tasks": [],
        "models": [],
    }
    return parts.CampaignReport(
        name="mine", scored_set="declared", comparisons=[comparison], notes=["Made up."], **undrawn
    )


def test_ties_share_a_rank_zero_has_one_and_a_hair_decides():
    rewards = {"none": None, "zero": 0.0, "B": 0.9, "a": 0.9, "close": 0.90001}
    records = [record("open", 1.0, publishable=False), *(record(*pair) for pair in rewards.items())]
    [group] = comparison_groups(records)
    ranks = [(standing.record.model, standing.rank) for standing in group.standings]
    assert ranks == [("close", 1), ("a", 2), ("B", 2), ("zero", 4), ("none", None), ("open", None)]
    assert labels.reward_decimals(group) == 5


@pytest.mark.parametrize(
    "change",
    [
        {"reference_version": "def"},
        {"condition": "no-skill"},
        {"schema": "obfuscated"},
        {"tasks": ["gains", "another"]},
        {"scored_set": "as-run"},
    ],
)
def test_records_on_other_terms_are_never_ranked_together(change):
    groups = comparison_groups([record("a", 0.9), record("b", 0.5, **change)])
    assert [[standing.rank for standing in group.standings] for group in groups] == [[1], [1]]
    assert len(set(labels.group_titles(groups))) == 2


def test_campaigns_share_a_group_only_if_they_are_own_runs_on_the_same_references():
    def groups(**changes):
        return comparison_groups([record("a", 0.5, campaign=name, **changes) for name in ("one", "two")])

    [shared] = groups()
    assert [row["label"] for row in labels.top_ten(shared)] == ["1. a · one", "1. a · two"]
    assert len(groups(reference_version=None)) == 2
    assert len(groups(evidence=parts.Evidence(kind="published runs", table="runs.csv", cell="all"))) == 2


def test_a_report_without_records_says_so():
    assert "There are no records" in results_page(parts.Report([], []))


def test_the_page_in_a_browser(browser, tmp_path):
    odd_source = parts.Evidence(kind="runs", table="runs", cell="all", link="javascript:void(0)")
    records = [
        record("<b>", 0.9, reasoning_effort="thorough"),
        record(MARKUP, 0.9, agent="x" * 200, evidence=odd_source),
        *(record(f"model-{tenths}", tenths / 10) for tenths in range(9)),
        record("unsandboxed", 1.0, publishable=False),
        record("elsewhere", 0.2, schema="obfuscated"),
    ]
    report, page = parts.Report([campaign_with_deltas()], records), tmp_path / "pages" / "results.html"
    write_page(page, results_page(report, folders={"mine": tmp_path / "my runs"}, saved_in=page.parent), Sources())
    show(browser, page, width=390)

    def find(selector):
        return browser.find_element("css selector", selector)

    def shown(selector):
        script = "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
        return browser.execute_script(f"{script}.map(e => e.innerText.trim().replace(/\\s+/g, ' '))", selector)

    assert shown(".model")[:3] == [MARKUP, "<b>", "model-8"] and not browser.find_elements("css selector", "b")
    assert shown("td.rank")[:3] == ["1 tied", "1 tied", "3"] and shown("td.rank")[10] == "11"
    assert shown(".campaign-notes li") == ["Made up."] and "not publishable" in find(".deltas").text
    assert shown(".unranked") == ["Not ranked: not publishable"]
    assert shown(".top-ten .value") == ["0.900", "0.900", *(f"0.{tenths}00" for tenths in range(8, 0, -1))]
    assert shown(".deltas .label") == ["Mean of 2 tasks", "gains", "loses"]
    _, gain, loss = (bar.rect for bar in browser.find_elements("css selector", ".deltas .bar"))
    assert gain["width"] == pytest.approx(3 * loss["width"], abs=3)
    assert gain["x"] == pytest.approx(loss["x"] + loss["width"], abs=1)
    assert not scrolls_sideways(browser)

    find("#search").send_keys("THOROUGH <b>")
    assert shown(".model") == ["<b>"] and shown("td.rank") == ["1 tied"] and not shown(".evidence")
    browser.switch_to.active_element.send_keys(Keys.TAB)
    browser.switch_to.active_element.send_keys(Keys.ENTER)
    [evidence] = shown(".evidence")
    assert "Routing not reported" in evidence and "Failed runs 0" in evidence and MARKUP in evidence
    assert find("[open] .files a").get_property("href") == (tmp_path / "my runs/runs/a #1/result.json").as_uri()
    assert not browser.find_elements("css selector", "a[href^=javascript]") and not scrolls_sideways(browser)

    find("#search").send_keys(Keys.BACKSPACE * 12, "elsewhere")
    assert not shown(".model") and "Found in with-skill · obfuscated" in find("#found").text
    find("#group").send_keys(Keys.DOWN)
    assert shown(".model") == ["elsewhere"] and shown("td.rank") == ["1"] and not shown(".deltas")
    assert requested_urls(browser) == [page.as_uri()] and browser.get_log("browser") == []

    browser.refresh()
    assert shown(".group h2") == ["with-skill, obfuscated schema"]
