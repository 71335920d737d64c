-- How many source rows are set aside for their value, by category and reason, and how many have an unknown category.
-- A row is counted by the project's own variables, and not again by a user's.
with readings as (
    select
        'vitals' as source_table,
        variable,
        item,
        value,
        cast(null as {{ text_type() }}) as rejection
    from {{ ref('clif_vital_readings') }}
    where reading is null
    union all
    select
        'labs' as source_table,
        variable,
        item,
        value,
        rejection
    from {{ ref('clif_lab_readings') }}
    where reading is null
    union all
    select
        'respiratory_support' as source_table,
        variable,
        item,
        value,
        cast(null as {{ text_type() }}) as rejection
    from {{ ref('clif_respiratory_readings') }}
    where reading is null
    union all
    select
        'patient_assessments' as source_table,
        variable,
        item,
        value,
        cast(null as {{ text_type() }}) as rejection
    from {{ ref('clif_assessment_readings') }}
    -- A screen without a result is no mistake, nor is the 0 that marks a tube.
    where reading is null and item <> 'cam_total' and not (item = 'gcs_verbal' and coalesce(value = 0, false))
),

listed as (
    select distinct
        variable,
        item,
        low,
        high
    from {{ ref('variables') }}
    where {{ adapter.quote('database') }} = 'clif'
),

rejections as (
    select
        readings.source_table,
        readings.item as label,
        case
            when readings.rejection is not null then readings.rejection
            when readings.value is null then 'unreadable'
            else 'outside the valid range'
        end as reason,
        1 as charted_rows
    from readings
    inner join listed on readings.variable = listed.variable and readings.item = listed.item
    union all
    -- The bedside concepts have narrower ranges for some settings. What the variable rejects too is counted above.
    select
        'respiratory_support' as source_table,
        ranges.item as label,
        'outside the valid range' as reason,
        1 as charted_rows
    from {{ ref('clif_respiratory_settings') }} as settings
    inner join {{ ref('clif_respiratory_ranges') }} as ranges on settings.measure = ranges.measure
    left join listed on ranges.item = listed.item
    where settings.reading is null and coalesce(settings.value between listed.low and listed.high, true)
    union all
    select
        'labs' as source_table,
        'po2_arterial' as label,
        'venous, though labelled arterial' as reason,
        charted_rows
    from {{ ref('clif_common_venous_gases') }}
    where is_venous and is_final
    union all
    select
        'output' as source_table,
        'urine' as label,
        rejection as reason,
        1 as charted_rows
    from {{ ref('clif_common_judged_urine') }}
    where not (rejection is null {{ quirk_negative_urine() }})
    union all
    select
        'medication_admin_continuous' as source_table,
        drug as label,
        doubt as reason,
        1 as charted_rows
    from {{ ref('clif_infusion_doses') }}
    where is_vasoactive and doubt is not null
    union all
    -- The study tables count the other drugs' rows.
    select
        'medication_admin_continuous' as source_table,
        drug as label,
        rejection as reason,
        1 as charted_rows
    from {{ ref('clif_infusion_entries') }}
    where at_most is not null and rejection is not null
    union all
    select
        'adt' as source_table,
        'in_dttm' as label,
        'no entry or hospitalization, or ends before it starts' as reason,
        count(*) - (select count(*) from {{ ref('clif_locations') }}) as charted_rows
    from {{ ref('stg_clif_adt') }}
    union all
    select
        source_table,
        label,
        'unknown category' as reason,
        charted_rows
    from {{ ref('clif_unknown_categories') }}
)

select
    source_table,
    label,
    reason,
    cast(sum(charted_rows) as bigint) as rejected_rows
from rejections
where charted_rows > 0
group by source_table, label, reason
