"""Finds the campaigns in the folders that a user names."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from icu_concepts.bench.campaign import PLAN_FILE, RUNS_FOLDER
from icu_concepts.bench.reporting.own_runs import own_campaign
from icu_concepts.bench.reporting.published import RUNS_FILE, is_published, published_campaigns
from icu_concepts.bench.reporting.report import ScoredSet
from icu_concepts.bench.reporting.runs import Campaign
from icu_concepts.errors import IcuConceptsError, UsageError


def load_runs(
    *folders: Path | str, campaigns: Sequence[str] = (), scored_set: ScoredSet | None = None
) -> list[Campaign]:
    """The named campaigns, or all. Our own default to the declared columns, and published ones to the as-run."""
    found = [campaign for folder in dict.fromkeys(map(Path, folders)) for campaign in _campaigns_in(folder, scored_set)]
    uses = Counter(campaign.name for campaign in found)
    if unknown := [name for name in campaigns if not any(name in _names(campaign) for campaign in found)]:
        raise UsageError(f"There is no campaign '{unknown[0]}'. Choose from: {', '.join(uses)}.")
    return [
        campaign if uses[campaign.name] == 1 else replace(campaign, name=f"{campaign.name} in {campaign.folder}")
        for campaign in found
        if not campaigns or _names(campaign).intersection(campaigns)
    ]


def _names(campaign: Campaign) -> set[str]:
    return {campaign.name, campaign.folder.resolve().name}


def _campaigns_in(folder: Path, scored_set: ScoredSet | None) -> list[Campaign]:
    if not folder.is_dir():
        raise IcuConceptsError(f"{folder} " + ("is a file: name its folder." if folder.exists() else "does not exist."))
    if (folder / PLAN_FILE).exists() or (folder / RUNS_FOLDER).is_dir():
        return [own_campaign(folder, scored_set or "declared")]
    if is_published(folder):
        return published_campaigns(folder, scored_set or "as-run")
    raise IcuConceptsError(
        f"{folder} holds no runs: a campaign or a package has {PLAN_FILE}, and published results have {RUNS_FILE}."
    )
