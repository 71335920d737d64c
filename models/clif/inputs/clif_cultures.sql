-- Each cultured specimen. CLIF has a row for each organism and no id, so a specimen is one fluid at one time.
with results as (
    select
        admissions.subject_id,
        admissions.hadm_id,
        cultures.collect_dttm as charttime,
        coalesce(cultures.fluid_category, 'other_unspecified') as specimen,
        case
            when cultures.organism_category is null then -1
            when cultures.organism_category = 'no_growth' then 0
            else 1
        end as is_positive
    from {{ ref('stg_clif_microbiology_culture') }} as cultures
    inner join {{ ref('clif_admissions') }} as admissions on cultures.hospitalization_id = admissions.hadm_id
    -- Stains and smears are no cultures. A row that names no method is what its table is named for.
    where coalesce(cultures.method_category, 'culture') = 'culture' and cultures.collect_dttm is not null
)

select
    subject_id,
    row_number() over (partition by subject_id order by charttime, specimen, hadm_id) as micro_specimen_id,
    -- Every culture has a time, so the date only sorts them.
    cast(charttime as date) as chartdate,
    charttime,
    charttime as culture_time,
    specimen,
    max(is_positive) as is_positive
from results
group by subject_id, hadm_id, charttime, specimen
