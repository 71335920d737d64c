-- Every recorded weight in kg, and whether the stay's other weights contradict it. Pounds are often entered as kg, and
-- kg as pounds, which would double or halve every rate per kg.
with recorded as (
    select
        patientunitstayid,
        chartoffset,
        source_table,
        weight_type,
        weight
    from {{ ref('eicu_weight_entries') }}
    where source_table <> 'intakeoutput'
    union all
    -- The fluid chart gives a weight in both units: the highest in kg counts or, without one, in pounds.
    select
        patientunitstayid,
        chartoffset,
        source_table,
        weight_type,
        coalesce(max(weight) filter (where not in_pounds), max(weight)) as weight
    from {{ ref('eicu_weight_entries') }}
    where source_table = 'intakeoutput'
    group by patientunitstayid, chartoffset, source_table, weight_type
),

ranked as (
    select
        *,
        row_number() over (partition by patientunitstayid, source_table = 'patient' order by weight) as nth,
        count(*) over (partition by patientunitstayid, source_table = 'patient') as weights
    from recorded
    where {{ is_plausible_weight('weight') }}
),

candidates as (
    select
        ranked.patientunitstayid,
        max(ranked.weight) filter (where ranked.source_table = 'patient') as on_admission,
        min(ranked.weight) filter (
            where ranked.source_table <> 'patient' and ranked.nth * 2 >= ranked.weights
        ) as median_of_others,
        -- The weight at a body mass index of 27, about the median of ICU patients.
        max(27 * power(patient.admissionheight / 100, 2)) filter (
            where patient.admissionheight > 120 and patient.admissionheight < 230
        ) as for_height
    from ranked
    inner join {{ ref('stg_eicu_patient') }} as patient on ranked.patientunitstayid = patient.patientunitstayid
    group by ranked.patientunitstayid
),

-- The admission weight is trusted, unless the others contradict it and fit the patient's height better.
trusted as (
    select
        patientunitstayid,
        case
            when
                {{ weights_disagree('on_admission', 'median_of_others') }}
                and greatest(median_of_others / for_height, for_height / median_of_others)
                < greatest(on_admission / for_height, for_height / on_admission)
                then median_of_others
            else coalesce(on_admission, median_of_others)
        end as weight
    from candidates
)

select
    recorded.*,
    -- One is over 1.5 times the other.
    {{ weights_disagree('recorded.weight', 'trusted.weight') }} as is_contradicted
from recorded
left join trusted on recorded.patientunitstayid = trusted.patientunitstayid
