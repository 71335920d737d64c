-- How many source rows a concept sets aside for their value, by label and reason.
with results as (
    select
        labname as item,
        valuenum,
        count(*) as charted_rows
    from {{ eicu_lab_results(['results_as_text']) }} as lab
    group by labname, valuenum
),

respiratory as (
    select
        label as item,
        valuenum,
        count(*) as charted_rows
    from {{ ref('stg_eicu_respiratorycharting') }}
    group by label, valuenum
),

nursing as (
    select
        category,
        label,
        name,
        concat_ws(': ', label, name) as item,
        valuenum,
        count(*) as charted_rows
    from {{ nursing_rows(['results_as_text']) }} as chart
    group by category, label, name, valuenum
),

rejections as (
    {{ rejected_values(
        'lab', 'results', ref('eicu_lab_items'),
        ['results_as_text', 'true_zeros'], on='events.item = items.labname', label='items.labname',
        numeric=['septic_shock']
    ) }}
    union all
    {{ rejected_values(
        'respiratorycharting', 'respiratory',
        with_variables(
            ref('eicu_respiratory_items'), 'respiratoryCharting', 'ventilation_mechanics', ['peep', 'plateau_pressure']
        ),
        ['fio2_range'], on='events.item = items.label', concepts="<> 'ventilation'",
        numeric=['ards', 'ventilation_mechanics']
    ) }}
    union all
    {{ rejected_values(
        'nursecharting', 'nursing', ref('eicu_nursing_items'),
        ['alternate_items', 'resistance_ceiling'], on=is_nursing_item(),
        concepts="not in ('pivoted_weight', 'oximetry')"
    ) }}
    union all
    select
        'nursecharting' as source_table,
        item,
        item as label,
        rejection as reason,
        1 as charted_rows
    from {{ ref('eicu_delirium_assessments') }}
    where rejection is not null
    union all
    select
        'apachepatientresult' as source_table,
        measure as item,
        measure as label,
        rejection as reason,
        1 as charted_rows
    from {{ ref('eicu_apache_results') }}
    where rejection is not null
    union all
    select
        'patient' as source_table,
        'admissionheight' as item,
        'admissionheight' as label,
        'outside the valid range' as reason,
        1 as charted_rows
    from {{ ref('stg_eicu_patient') }}
    where not ({{ is_valid_as('height', 'admissionheight') }})
    union all
    select
        'lab' as source_table,
        'PEEP' as item,
        'PEEP' as label,
        'outside the valid range' as reason,
        1 as charted_rows
    from {{ ref('eicu_pivoted_bg') }}
    where not ({{ is_valid_as('peep', 'peep') }})
    union all
    select
        'lab' as source_table,
        'paO2' as item,
        'paO2' as label,
        'venous, though labelled arterial' as reason,
        charted_rows
    from {{ ref('eicu_common_venous_gases') }}
    where is_venous and is_final
    union all
    select
        'infusiondrug' as source_table,
        drugname as item,
        drug as label,
        case when dose is null then 'unknown unit or weight' else 'implausible' end as reason,
        1 as charted_rows
    from {{ ref('eicu_infusion_doses') }}
    where rate > 0 and (dose is null or not {{ is_believable_dose('dose') }})
    union all
    select
        source_table,
        weight_type || ' weight' as item,
        weight_type as label,
        case
            when {{ is_plausible('weight', 'weight') }} then 'contradicted'
            else 'implausible'
        end as reason,
        1 as charted_rows
    from {{ ref('eicu_weights') }}
    where (is_contradicted and {{ is_plausible_weight('weight') }}) or not {{ is_plausible('weight', 'weight') }}
    union all
    select
        'intakeoutput' as source_table,
        item,
        item as label,
        rejection as reason,
        1 as charted_rows
    from {{ ref('eicu_common_judged_urine') }}
    where not (rejection is null {{ quirk_negative_urine() }})
)

select
    source_table,
    item as label,
    reason,
    cast(sum(charted_rows) as bigint) as rejected_rows
from rejections
group by source_table, item, reason
