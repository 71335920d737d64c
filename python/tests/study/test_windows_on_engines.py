"""The macros for users' models, which none of ours calls, give on PostgreSQL and Spark what they give on DuckDB."""

from types import SimpleNamespace

import duckdb
import pandas as pd
import pytest

from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros

pytestmark = pytest.mark.slow

TABLES = (
    "study_stays",
    "study_bounds",
    "study_hourly",
    "study_measurements",
    "study_drugs",
    "study_diagnoses",
    "drugs",
)
WINDOWS = """
    with windows as (
        select source, stay_id, 1 as day, 0 as start_hour, 24 as end_hour from study_stays
        union all
        select source, stay_id, 2 as day, sepsis_hour as start_hour, sepsis_hour + 48 as end_hour from study_stays
    )
"""
CALLS = [
    ("summarise_variable", {"variable": "creatinine", "known_by_end": True, "origins": "lab"}),
    ("summarise_variable", {"variable": "urine"}),
    ("drug_exposure", {"drugs": "corticosteroid"}),
    ("drug_exposure", {"drugs": "propofol", "evidence": "infusion", "begun": True, "routes": "iv"}),
    ("diagnosis_flag", {"icd9": "428", "icd10": ["I50", "J96"], "max_rank": 3, "timed": True}),
    ("hourly_grid", {"columns": ["sofa"], "variables": ["hematocrit", "peep"]}),
]


def queries(engine):
    def dispatch(macro, _):
        return macros.functions.get(f"{engine}__{macro}") or macros.functions[f"default__{macro}"]

    quote = ("`{}`" if engine == "spark" else '"{}"').format
    macros = Macros(ref=str, adapter=SimpleNamespace(dispatch=dispatch, quote=quote))
    key = ["source", "stay_id", "day"]
    return [WINDOWS + macros.call(name, windows="windows", key=key, **arguments) for name, arguments in CALLS]


@pytest.fixture
def sample(sample_database):
    with duckdb.connect() as connection:
        connection.execute(f"attach '{sample_database}' as built (read_only)")
        for name in TABLES:
            model = catalogue.by_dbt_name().get(name)
            connection.execute(f"create view {name} as from built.{model.relation if model else 'lookup.' + name}")
        yield connection


def check(sample, engine, run):
    def frame(rows):
        numbers = pd.DataFrame(map(tuple, rows)).set_index(0).astype(float).reset_index()
        return numbers.sort_values(list(numbers)[:4]).reset_index(drop=True)

    for ours, theirs in zip(queries("duckdb"), queries(engine), strict=True):
        expected = frame(sample.sql(ours).fetchall())
        assert expected.iloc[:, 3:].nunique().min() > 1
        pd.testing.assert_frame_equal(frame(run(theirs)), expected)


def test_on_postgres(sample, postgres_server, tmp_path):
    with postgres_server.cursor() as cursor:
        for name in TABLES:
            rows = sample.sql(f"from {name}")
            types = (str(kind).replace("DOUBLE", "float8").replace("HUGEINT", "numeric") for kind in rows.types)
            cursor.execute(f"create temp table {name} ({', '.join(map('{} {}'.format, rows.columns, types))})")
            rows.write_csv(str(tmp_path / "rows.csv"), header=False)
            with (tmp_path / "rows.csv").open("rb") as file:
                cursor.copy_expert(f"copy {name} from stdin (format csv, encoding 'utf8')", file)
            cursor.execute(f"analyze {name}")

        check(sample, "postgres", lambda sql: cursor.execute(sql) or cursor.fetchall())


def test_on_spark(sample, tmp_path, monkeypatch):
    sessions = pytest.importorskip("pyspark.sql").SparkSession
    monkeypatch.chdir(tmp_path)
    settings = {"spark.ui.enabled": "false", "spark.driver.host": "127.0.0.1", "spark.sql.shuffle.partitions": "1"}
    with sessions.builder.master("local[1]").config(map=settings).getOrCreate() as spark:
        for name in TABLES:
            sample.sql(f"from {name}").write_parquet(f"{name}.parquet")
            spark.read.parquet(str(tmp_path / f"{name}.parquet")).createTempView(name)

        check(sample, "spark", lambda sql: spark.sql(sql).collect())
