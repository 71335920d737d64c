"""The tests that sweep options run the models without dbt, so that way must give what dbt builds."""

from icu_concepts.library import catalogue
from icu_concepts.library.rebuilding import Rebuilder


def test_tables_made_in_memory_equal_those_that_dbt_built(sample_database):
    tables = Rebuilder(sample_database).under("corrected")

    def differs(model):
        made, built = tables[model.dbt_name], f"built.{model.relation}"
        return tables.query(f"(from {made} except all from {built}) union all (from {built} except all from {made})")

    assert [model.name for model in catalogue.models() if differs(model)] == []
