-- Each reading of a variable, in its unit, under the stay that it belongs to. The items are in the seed `variables`.

-- A sedation score is RASS only if the scale beside it says so, and is known once both are entered.
with rass_scales as (
    select * from {{ ref('eicu_score_scales') }}
    where scale = 'RASS'
),

nursing_cells as (
    select
        chart.patientunitstayid,
        chart.chartoffset,
        greatest(chart.entryoffset, rass_scales.entryoffset) as entryoffset,
        chart.label || '|' || chart.name as item,
        case
            when chart.name = 'Sedation Score' and rass_scales.chartoffset is null then null
            -- CAM-ICU gives a word. A number is an ICDSC score, which is positive from 4.
            when chart.name = 'Delirium Score'
                then case
                    when lower(chart.value) = 'yes' or chart.valuenum >= 4 then 1
                    when lower(chart.value) = 'no' or chart.valuenum < 4 then 0
                end
            else coalesce(chart.valuenum, chart.number_in_text)
        end as raw,
        '' as qualifier
    from {{ ref('stg_eicu_nursecharting') }} as chart
    left join rass_scales
        on
            case when chart.name = 'Sedation Score' then chart.patientunitstayid end = rass_scales.patientunitstayid
            and chart.chartoffset = rass_scales.chartoffset
),

respiratory_cells as (
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        label as item,
        valuenum as raw,
        '' as qualifier
    from {{ ref('stg_eicu_respiratorycharting') }}
),

admission_cells as (
    select
        patientunitstayid,
        'admissionweight' as item,
        admissionweight as raw,
        '' as qualifier
    from {{ ref('stg_eicu_patient') }}
    where admissionweight is not null
    union all
    select
        patientunitstayid,
        'admissionheight' as item,
        admissionheight as raw,
        '' as qualifier
    from {{ ref('stg_eicu_patient') }}
    where admissionheight is not null
),

-- A result beyond the assay's range has the limit as its value. Any other number that is stored only as text has a
-- doubtful unit, but for an FiO2 with its percent sign.
results as (
    select
        patientunitstayid,
        labresultoffset,
        labresultrevisedoffset,
        labname as item,
        coalesce(
            valuenum, assay_limit, case when labname = 'FiO2' and is_percentage_in_text then number_in_text end
        ) as raw,
        comparator,
        unit as qualifier
    from {{ ref('stg_eicu_lab') }}
),

-- The fluid chart gives a weight in both units: the one in pounds serves only until that in kg is recorded.
weights as (
    select
        *,
        max(case when source_table = 'patient' then weight end) over (partition by patientunitstayid) as on_admission,
        bool_or(not in_pounds) over (
            partition by patientunitstayid, source_table, chartoffset order by greatest(chartoffset, entryoffset)
        ) as has_kilograms
    from {{ ref('eicu_weight_entries') }}
    where {{ is_plausible_weight('weight') }}
),

charted as (
    {{ variable_readings('nurseCharting', 'nursing_cells') }}
    union all
    {{ variable_readings('respiratoryCharting', 'respiratory_cells') }}
),

at_entry as (
    {{ variable_readings('patient', 'admission_cells') }}
),

laboratory as (
    {{ variable_readings('lab', 'results') }}
),

at_offsets as (
    -- A result is filed under one stay, but belongs to each of the hospital stay.
    select
        moves.stay_id as patientunitstayid,
        laboratory.variable,
        laboratory.labresultoffset + moves.minutes as chartoffset,
        laboratory.labresultrevisedoffset + moves.minutes as entryoffset,
        laboratory.value,
        laboratory.comparator,
        'lab' as origin,
        laboratory.priority
    from laboratory
    inner join {{ ref('eicu_stay_moves') }} as moves on laboratory.patientunitstayid = moves.from_stay_id
    inner join {{ ref('eicu_study_times') }} as spans on moves.stay_id = spans.stay_id
    where {{ at_offset('laboratory.labresultoffset + moves.minutes') }} between spans.span_start and spans.span_end
    union all
    select
        patientunitstayid,
        variable,
        chartoffset,
        entryoffset,
        value,
        null as comparator,
        'chart' as origin,
        priority
    from charted
    union all
    select
        patientunitstayid,
        variable,
        0 as chartoffset,
        0 as entryoffset,
        value,
        null as comparator,
        'chart' as origin,
        priority
    from at_entry
    union all
    select
        patientunitstayid,
        variable,
        chartoffset,
        recorded_offset as entryoffset,
        value,
        null as comparator,
        'monitor' as origin,
        priority
    from {{ ref('eicu_monitor_hours') }}
    union all
    select
        patientunitstayid,
        'gcs' as variable,
        chartoffset,
        recorded_offset as entryoffset,
        gcs as value,
        null as comparator,
        'chart' as origin,
        2 as priority
    from {{ ref('eicu_recorded_gcs') }}
    union all
    select
        patientunitstayid,
        'fio2' as variable,
        chartoffset,
        entryoffset,
        fio2 as value,
        null as comparator,
        'chart' as origin,
        3 as priority
    from {{ ref('eicu_charted_fio2') }}
    where is_nurses
    union all
    -- A weight that is far from the admission's is taken for one in the wrong unit, as in `eicu_weights`.
    select
        patientunitstayid,
        'weight' as variable,
        chartoffset,
        entryoffset,
        case when not {{ weights_disagree('weight', 'on_admission') }} then weight end as value,
        null as comparator,
        'chart' as origin,
        2 as priority
    from weights
    where source_table <> 'patient' and not (in_pounds and has_kilograms)
)

-- A row is recorded when it is entered or, if a laboratory result, revised; but never before its own time.
select
    patientunitstayid as stay_id,
    variable,
    {{ at_offset('chartoffset') }} as charttime,
    {{ at_offset('greatest(chartoffset, entryoffset)') }} as recorded_at,
    value,
    comparator,
    origin,
    priority
from at_offsets
where chartoffset is not null
union all
select
    stay_id,
    'urine' as variable,
    charttime,
    recorded_at,
    case when was_believable then volume end as value,
    null as comparator,
    'chart' as origin,
    2 as priority
from {{ ref('eicu_common_judged_urine') }}
where charttime is not null
