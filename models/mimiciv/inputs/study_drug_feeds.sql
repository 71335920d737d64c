-- How each stay's drugs are recorded. The record of doses given, emar, came in gradually, and to the wards first.
with stays as (
    select
        times.*,
        stays.subject_id
    from {{ ref('study_times') }} as times
    inner join {{ ref('stays') }} as stays on times.stay_id = stays.stay_id
),

counted as (
    select
        stays.stay_id,
        count(*) filter (where emar.charttime >= stays.intime and emar.charttime < stays.outtime) as rows_in_icu
    from stays
    inner join {{ ref('stg_emar') }} as emar
        on stays.subject_id = emar.subject_id and emar.charttime between stays.admittime and stays.span_end
    group by stays.stay_id
)

select
    stays.stay_id,
    -- At least 10 rows, of any drug, for each day in the ICU.
    case
        when
            counted.rows_in_icu > 0
            and counted.rows_in_icu * 24 >= 10 * {{ elapsed('hour', 'stays.intime', 'stays.outtime') }}
            then 1
        else 0
    end as doses_charted,
    case when counted.stay_id is not null then 1 else 0 end as ward_doses_charted,
    1 as hospital_charts_blood
from stays
left join counted on stays.stay_id = counted.stay_id
