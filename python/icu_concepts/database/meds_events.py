"""The study tables as MEDS events. Each query gives a `subject_id`, `time`, `code` and `description`, or more.

They read the study tables of one database under their dbt names, and `placed`: each stay with its subject and times.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

SUBJECTS_PER_SHARD = 1000
DATA_COLUMNS = (
    *("subject_id", "time", "code", "numeric_value"),
    *("effective_time", "comparator", "origin", "doses_per_day", "stay_id"),
)

# The split follows the patient, who in eICU can be several subjects, and does not depend on the other patients.
_SUBJECTS = """
    with hashed as (
        select calendar_id as subject_id, ('0x' || md5(min(patient_id))[:8])::bigint % 10 as tenth
        from study_stays join stay_profiles using (stay_id)
        group by calendar_id
    )
    select
        subject_id,
        case when tenth < 8 then 'train' when tenth = 8 then 'tuning' else 'held_out' end as split,
        (row_number() over (partition by split order by subject_id) - 1) // $size as shard
    from hashed
"""

# A discharge as dead that is dated before the death would give it away.
_PLACED = """
    select
        stays.*, calendar_id as subject_id, entry_time, birth_time, death_time,
        row_number() over (partition by calendar_id order by entry_time, stay_id) as nth,
        min(moment(entry_time, admission_hour)) over admission as admission_time,
        max(
            greatest(moment(entry_time, discharge_hour), case when hospital_mortality = 1 then death_time end)
        ) over admission as discharge_time,
        max(hospital_mortality) over admission as died
    from study_stays as stays join stay_profiles using (stay_id)
    window admission as (partition by calendar_id, admission_id)
"""

_STATIC = """
    select subject_id, unnest(['SEX//' || gender, 'RACE//' || race_group, 'HOSPITAL//' || hospital_id]) as code,
        unnest(['Sex: ' || gender, 'Race: ' || race_group, 'Hospital ' || hospital_id]) as description
    from placed where nth = 1
"""

_BIRTHS = """
    select subject_id, birth_time as time, 'MEDS_BIRTH' as code, 'Birth, as near as the age gives it' as description
    from placed where nth = 1
"""

_DEATHS = """
    select subject_id, arg_max(death_time, nth) as time, 'MEDS_DEATH' as code, 'Death' as description
    from placed group by subject_id
"""

_ADMISSIONS = """
    select placed.stay_id as listed_under, subject_id, admission_time as time,
        unnest(['HOSPITAL_ADMISSION', 'INSURANCE//' || insurance, 'MARITAL_STATUS//' || marital_status]) as code,
        unnest(['Hospital admission', 'Insurance: ' || insurance, 'Marital status: ' || marital_status]) as description
    from placed
"""

_DISCHARGES = """
    select stay_id as listed_under, subject_id, discharge_time as time, 'HOSPITAL_DISCHARGE//' || status as code,
        'Hospital discharge: ' || status as description
    from (select *, case died when 1 then 'died' when 0 then 'alive' else 'unknown' end as status from placed)
"""

_STAYS = """
    select subject_id, stay_id, unnest([entry_time, moment(entry_time, icu_exit_hour)]) as time,
        unnest(['ICU_ADMISSION//', 'ICU_DISCHARGE//']) || coalesce(unit_type, 'unknown') as code,
        unnest(['ICU admission: ', 'ICU discharge: ']) || coalesce(unit_type, 'unknown') as description
    from placed
"""

_MEASUREMENTS = """
    select stay_id as listed_under, subject_id, moment(entry_time, recorded_hour) as time,
        moment(entry_time, hour) as effective_time, code, description, parent_code,
        value as numeric_value, comparator, origin
    from study_measurements join placed using (stay_id) join (
        select variable, concat_ws('//', 'MEASUREMENT', variable, min(unit)) as code,
            replace(variable, '_', ' ') || ' (' || min(unit) || ')' as description,
            'LOINC/' || min(loinc) as parent_code
        from study_variables group by variable
    ) using (variable)
"""

# An infusion's amount is known only at its end, and the end of an order is no event.
_DRUGS = """
    with steps as (
        select *, case evidence when 'infusion' then 'infusion_start' else evidence end as step, start_hour as hour,
            case when evidence <> 'infusion' then dose end as amount
        from study_drugs
        union all
        select *, 'infusion_end', end_hour, dose from study_drugs where evidence = 'infusion' and end_hour is not null
    )
    select stay_id as listed_under, subject_id, moment(entry_time, greatest(hour, recorded_hour)) as time,
        moment(entry_time, hour) as effective_time, amount as numeric_value, doses_per_day,
        concat_ws('//', 'DRUG', drug_class, drug, step, coalesce(route, 'unknown'), steps.unit) as code,
        replace(format('{}: {}, {} route ({})', drug, step, coalesce(route, 'unknown'), steps.unit), '_', ' ')
            as description
    from steps join placed using (stay_id)
"""

# A billing code has no hour, and is known at discharge. The vocabularies write a code with its dot.
# CLIF gives no text for a code.
_DIAGNOSES = r"""
    select stay_id as listed_under, subject_id, coalesce(moment(entry_time, hour), discharge_time) as time,
        'DIAGNOSIS//' || coalesce('ICD' || icd_version || 'CM//' || icd_code, 'TEXT//' || description) as code,
        coalesce(description, 'ICD-' || icd_version || '-CM code ' || icd_code) as description,
        'ICD' || icd_version || 'CM/' || regexp_replace(
            icd_code, case when icd_version = 9 and icd_code like 'E%' then '^(....)(.)' else '^(...)(.)' end, '\1.\2'
        ) as parent_code
    from study_diagnoses join placed using (stay_id)
"""

_TIMED = (_BIRTHS, _DEATHS, _ADMISSIONS, _DISCHARGES, _STAYS, _MEASUREMENTS, _DRUGS, _DIAGNOSES)

# An event whose time is unknown is left out, since without one it would pass for a static fact.
EVENTS = f"""
    select *
    from (
        ({_STATIC}) union all by name
        from ({" union all by name ".join(f"({query})" for query in _TIMED)}) where time is not null
    )
    join subjects using (subject_id)
    where code is not null
"""

# What several stays list is one event, but two equal doses in one stay are two.
SHARD = f"""
    with listed as (select {", ".join(DATA_COLUMNS)}, listed_under, count(*) as times from shard_events group by all),
    merged as (select * exclude (listed_under, times), max(times) as times from listed group by all),
    repeated as (select *, unnest(range(times)) from merged)
    select columns({list(DATA_COLUMNS)}) from (
        select * replace (numeric_value::float as numeric_value, stay_id::bigint as stay_id) from repeated
    )
    order by all nulls first
"""

# eICU words one ICD code in several ways, of which the shortest is the most general.
CODES = """
    select code, first(description order by length(description) nulls last, description) as description,
        coalesce(list(distinct parent_code order by parent_code) filter (parent_code is not null), []) as parent_codes
    from used_codes group by code order by code
"""


def place_stays(connection: "DuckDBPyConnection") -> None:
    """Makes the temporary tables `subjects` and `placed`."""
    connection.execute("create temp macro moment(entry, hours) as entry + to_seconds(round(hours * 3600)::bigint)")
    connection.execute(f"create temp table subjects as {_SUBJECTS}", {"size": SUBJECTS_PER_SHARD})
    connection.execute(f"create temp table placed as {_PLACED}")
