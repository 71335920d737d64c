import pytest

from icu_concepts.database.opening import attach
from support.borrowing import MIMIC_STAYS, Borrowing


@pytest.fixture(scope="session")
def same_stays(clif, mimic, dataset_build):
    """CLIF's demo with MIMIC-IV's stays, beside the databases `mimic` and `mimic_code`."""
    rebuilder = Borrowing(clif, mimic, clif_stays=MIMIC_STAYS)
    attach(rebuilder.connection, dataset_build("mimic-iv-demo", "mimic-code").database, "mimic_code")
    return rebuilder
