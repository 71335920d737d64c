-- How many source rows a concept sets aside for their value, by item and reason.
with charted as (
    select
        itemid as item,
        valuenum,
        count(*) as charted_rows
    from {{ ref('stg_chartevents') }}
    group by itemid, valuenum
),

results as (
    select
        itemid as item,
        valuenum,
        count(*) as charted_rows
    from {{ lab_results(['results_as_text']) }} as labevents
    group by itemid, valuenum
),

height_readings as (
    {{ chart_readings('height') }}
),

heights as (
    select
        itemid,
        -- Copied by `make generate` from height, step judged: is_plausible.
        {{ rounded('reading', 2) }} > 120 and {{ rounded('reading', 2) }} < 230 as is_plausible
        -- End of the copy.
    from height_readings
),

rejections as (
    {{ rejected_values(
        'chartevents', 'charted',
        with_variables(
            ref('chart_items'), 'chartevents', 'ventilation_mechanics', ['peep', 'plateau_pressure', 'tidal_volume_set']
        ),
        ['alternate_items', 'fio2_range', 'true_zeros', 'weight_range'], on='events.item = items.itemid',
        numeric=['ards', 'ventilation_mechanics']
    ) }}
    union all
    {{ rejected_values(
        'labevents', 'results', ref('lab_items'),
        ['alternate_items', 'fio2_range', 'true_zeros'], on='events.item = items.itemid',
        numeric=['adult_sepsis_event', 'septic_shock']
    ) }}
    union all
    select
        'chartevents' as source_table,
        heights.itemid as item,
        items.label,
        'outside the valid range' as reason,
        1 as charted_rows
    from heights
    inner join {{ ref('chart_items') }} as items on heights.itemid = items.itemid and items.concept = 'height'
    where not heights.is_plausible
    union all
    select
        'chartevents' as source_table,
        item,
        label,
        rejection as reason,
        1 as charted_rows
    from {{ ref('delirium_assessments') }}
    where rejection is not null
    union all
    select
        'labevents' as source_table,
        items.itemid as item,
        items.label,
        'venous, though labelled arterial' as reason,
        gases.charted_rows
    from {{ ref('venous_gases') }} as gases
    inner join {{ ref('lab_items') }} as items on items.concept = 'bg' and items.measure = 'po2'
    where gases.is_venous and gases.is_final
    union all
    select
        'outputevents' as source_table,
        urine.item,
        items.label,
        urine.rejection as reason,
        1 as charted_rows
    from {{ ref('judged_urine') }} as urine
    inner join {{ ref('output_items') }} as items on urine.item = items.itemid and items.concept = 'urine_output'
    where not (urine.rejection is null {{ quirk_negative_urine() }} {{ quirk_implausible_values__urine() }})
    union all
    select
        'inputevents' as source_table,
        itemid as item,
        label,
        rejection as reason,
        1 as charted_rows
    from {{ ref('vasoactive_rows') }} as infusions
    where rejection is not null and {{ in_force('infusions', ['alternate_items', 'angiotensin_ii']) }}
)

select
    source_table,
    item as itemid,
    min(label) as label,
    reason,
    cast(sum(charted_rows) as bigint) as rejected_rows
from rejections
group by source_table, item, reason
