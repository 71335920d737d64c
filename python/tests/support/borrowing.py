"""CLIF's demo with inputs from MIMIC-IV's, which holds the same patients, to tell where their results part."""

from icu_concepts.database.opening import attach
from icu_concepts.library.rebuilding import Rebuilder

# Three of them hold time that CLIF calls step-down. CLIF's clock is 5 hours on.
MIMIC_STAYS = """(
    select
        subject_id::text as subject_id, hadm_id::text as hadm_id, stay_id,
        intime + interval 5 hour as intime, outtime + interval 5 hour as outtime,
        null::text as hospital_id, null::text as first_unit
    from mimic.helper.stays
)"""


class Borrowing(Rebuilder):
    """CLIF's models, with some of their inputs taken from MIMIC-IV."""

    def __init__(self, clif, mimic, **borrowed):
        super().__init__(clif)
        attach(self.connection, mimic, "mimic")
        self.borrowed = borrowed

    def table(self, name, macros):
        return self.borrowed.get(name) or super().table(name, macros)
