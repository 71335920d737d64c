"""Finds the campaigns in the folders that a user names."""

from collections import Counter
from collections.abc import Sequence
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
    found = [campaign for folder in folders for campaign in _campaigns_in(Path(folder), scored_set)]
    names = Counter(campaign.name for campaign in found)
    if unknown := [name for name in campaigns if name not in names]:
        raise UsageError(f"There is no campaign '{unknown[0]}'. Choose from: {', '.join(names)}.")
    chosen = [campaign for campaign in found if not campaigns or campaign.name in campaigns]
    if repeated := [campaign.name for campaign in chosen if names[campaign.name] > 1]:
        raise UsageError(f"Two of the folders hold a campaign named '{repeated[0]}'. Report them one at a time.")
    return chosen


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
