-- Resuscitation status, as charted in the ICU or ordered anywhere. The wordings are in the seed code_statuses.
with charted as (
    {{ chart_readings('code_status') }}
),

entries as (
    select
        subject_id,
        hadm_id,
        stay_id,
        charttime,
        'chart' as source,
        value as wording,
        true as sets_status
    from charted
    union all
    select
        orders.subject_id,
        orders.hadm_id,
        stays.stay_id,
        orders.ordertime as charttime,
        'order' as source,
        details.field_value as wording,
        orders.transaction_type in ('New', 'Change') as sets_status
    from {{ ref('stg_poe') }} as orders
    inner join {{ ref('stg_poe_detail') }} as details on orders.poe_id = details.poe_id
    left join {{ ref('stg_icustays') }} as stays
        on
            orders.hadm_id = stays.hadm_id
            and orders.ordertime between stays.intime and stays.outtime
            and (orders.ordertime < stays.outtime {{ quirk_code_status_entries__exit() }})
)

select
    entries.subject_id,
    entries.hadm_id,
    entries.stay_id,
    entries.charttime,
    coalesce(statuses.fullcode, 0) as fullcode,
    coalesce(statuses.cmo, 0) as cmo,
    coalesce(statuses.dni, 0) as dni,
    coalesce(statuses.dnr, 0) as dnr
from entries
left join {{ ref('code_statuses') }} as statuses
    on entries.source = statuses.source and entries.wording = statuses.wording
where entries.sets_status and statuses.wording is not null {{ quirk_code_status_entries() }}
