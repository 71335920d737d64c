"""No well-formed but absurd value fails a cast or a guarantee, in any model or under any set."""

import duckdb
import pytest

from icu_concepts.library.options import definition_sets
from icu_concepts.library.sources import source_tables
from icu_concepts.paths import PROJECT_ROOT
from support.guarantees import broken_guarantees, written_models
from support.source_rows import SourceRebuilder

NUMBERS = [98989898989898, -98989898989898, 999999999999999, 2147483648, 0.0000000001, 1e-300, 0, -1]
TEXTS = [
    "98989898989898",
    "-98989898989898",
    "9" * 40,
    "9" * 400,
    "0.0000000001",
    f"0.{'0' * 400}1",
    "0",
    "-1",
    "1e300",
]
WHOLE_NUMBERS = {
    "anchor_age": [32767, -32768],
    **dict.fromkeys(("seq_num", "unitvisitnumber", "hospital_expire_flag", "electivesurgery"), (32767, -5)),
}
NUMBERS_IN_TEXT = {
    *("age", "drugrate", "labresulttext", "nursingchartvalue", "patientweight", "physicalexamvalue", "respchartvalue"),
    *("cuffpressure", "dosage", "dose_given", "dose_val_rx", "value"),
    *("apachescore", "acutephysiologyscore", "predictedhospitalmortality", "predictediculos", "predventdays"),
}


def absurd(column, kind):
    if kind == "double":
        return NUMBERS
    return TEXTS if column in NUMBERS_IN_TEXT else WHOLE_NUMBERS.get(column)


def sample_with_absurd_values(seed, one_in):
    """Cells are chosen by a hash of their place."""
    rebuilder = SourceRebuilder({})
    for name, table in source_tables().items():
        (path,) = (path for path in (PROJECT_ROOT / "sample").rglob("*.csv*") if is_file_of(path, name))
        declared = f"columns(lambda name: lower(name) in {list(table.types)})"
        rebuilder.connection.execute(
            f"insert into source.{name} by name select {declared} from read_csv(?, all_varchar = true)", [str(path)]
        )
        for column, kind in table.types.items():
            if values := absurd(column, kind):
                choice = f"hash(rowid, '{column}', {seed})"
                rebuilder.connection.execute(
                    f"update source.{name} set {column} = (?::{kind}[])[({choice} // 1000 % {len(values)})::int + 1]"
                    f" where {choice} % {one_in} = 0",
                    [[str(value) for value in values]],
                )
    return rebuilder


def is_file_of(path, table):
    return path.name.lower().partition(".")[0] == table


def faults(rebuilder, definitions):
    tables, found = rebuilder.under(definitions), {}
    for model in written_models():
        try:
            broken = broken_guarantees(tables, model, definitions)
        except duckdb.Error as error:
            broken = [str(error)[:200]]
        found |= {model.dbt_name: broken} if broken else {}
    return found


def test_the_default_set_takes_absurd_values():
    assert faults(sample_with_absurd_values(seed=0, one_in=4), "corrected") == {}


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "one_in"), [(1, 1), (2, 2), (3, 9), (4, 40)])
def test_every_set_takes_absurd_values(seed, one_in):
    rebuilder = sample_with_absurd_values(seed, one_in)

    assert {name: faults(rebuilder, name) for name in definition_sets()} == {name: {} for name in definition_sets()}
