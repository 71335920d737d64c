-- Urine in mL at each charting time, beside the total output of every kind. The definition is eicu-code's.
-- The shared step judged_urine says what is rejected. It judges equal entries of one time alike.
with rejected as (
    select distinct
        stay_id as patientunitstayid,
        {{ offset_of('charttime') }} as chartoffset,
        volume,
        rejection
    from {{ ref('eicu_common_judged_urine') }}
    where rejection is not null
),

entries as (
    select
        charted.*,
        case when charted.volume < 0 then 'negative' else rejected.rejection end as rejection
    from {{ ref('eicu_urine_entries') }} as charted
    left join rejected
        on
            charted.patientunitstayid = rejected.patientunitstayid
            and charted.chartoffset = rejected.chartoffset
            and charted.volume = rejected.volume
)

select
    patientunitstayid,
    chartoffset,
    max(outputtotal) as outputtotal,
    {{ exact_sum('volume') }} as urineoutput
from entries
where
    (rejection is null {{ quirk_negative_urine() }} {{ quirk_implausible_values__urine() }})
    and kind in ({{ quirk_alternate_items__urine("'volume', 'missed_volume'") }})
group by patientunitstayid, chartoffset
