-- Written by `make generate` from models/mimiciv/sepsis/adult_sepsis_event.sql. Edit that, not this.
-- The CDC's Adult Sepsis Event (2018) around each date of an admission with a blood culture: a presumed serious
-- infection, and a failing organ by the eSOFA criteria. Dates are numbers, as `day_of` gives them, until the end.
with cultures as (
    select
        admissions.*,
        cultured.calendar_day as culture_day
    from {{ ref('clif_blood_cultures') }} as cultured
    inner join {{ ref('clif_admission_dates') }} as admissions on cultured.subject_id = admissions.subject_id
    where cultured.calendar_day between admissions.first_day and admissions.last_day
),

-- The window is the culture's date and two days on either side.
windows as (
    select
        *,
        {{ each_integer('culture_day - 2', 'culture_day + 2') }} as calendar_day
    from cultures
),

whole_admissions as (
    select
        hadm_id,
        min(creatinine_min) as creatinine,
        min(bilirubin_min) as bilirubin,
        max(platelets_max) as platelets
    from {{ ref('clif_common_esofa_days') }}
    group by hadm_id
),

-- A baseline is the best value: of the whole admission for a culture up to the day after admission, and otherwise of
-- the window.
days as (
    select
        windows.*,
        starts.qualifies,
        starts.begins_parenteral,
        organs.has_new_vasopressor,
        organs.has_new_ventilation,
        organs.creatinine_max,
        organs.bilirubin_max,
        organs.platelets_min,
        organs.lactate_max,
        case
            when windows.culture_day <= windows.admission_day + 1 then whole_admissions.creatinine
            else min(organs.creatinine_min) over the_window
        end as creatinine_baseline,
        case
            when windows.culture_day <= windows.admission_day + 1 then whole_admissions.bilirubin
            else min(organs.bilirubin_min) over the_window
        end as bilirubin_baseline,
        case
            when windows.culture_day <= windows.admission_day + 1 then whole_admissions.platelets
            else max(organs.platelets_max) over the_window
        end as platelets_baseline
    from windows
    left join {{ ref('clif_common_qualifying_days') }} as starts using (hadm_id, calendar_day)
    left join {{ ref('clif_common_esofa_days') }} as organs using (hadm_id, calendar_day)
    left join whole_admissions on windows.hadm_id = whole_admissions.hadm_id
    window the_window as (partition by windows.hadm_id, windows.culture_day)
),

-- A criterion is NULL on a date without its result, or if the hospital keeps no record of its treatment. Values are
-- compared at 4 decimals.
criteria as (
    select
        *,
        case when has_new_vasopressor then 1 when records_infusions then 0 end as vasopressor,
        case when has_new_ventilation then 1 when records_ventilation then 0 end as ventilation,
        {{ as_compared('creatinine_max') }} >= {{ as_compared('2 * creatinine_baseline') }} as has_doubled_creatinine,
        -- mg/dL
        case
            when
                {{ as_compared('bilirubin_max') }} >= 2
                and {{ as_compared('bilirubin_max') }} >= {{ as_compared('2 * bilirubin_baseline') }}
                then 1
            when bilirubin_max is not null then 0
        end as bilirubin,
        -- 10^3/uL
        case
            when
                {{ as_compared('platelets_min') }} < 100 and {{ as_compared('platelets_baseline') }} >= 100
                and {{ as_compared('platelets_min') }} <= {{ as_compared('platelets_baseline / 2') }}
                then 1
            when platelets_min is not null then 0
        end as platelets,
        -- mmol/L
        case when {{ as_compared('lactate_max') }} >= 2 then 1 when lactate_max is not null then 0 end as lactate
    from days
),

-- Where kidney disease is unknown, a doubled creatinine is neither met nor missed.
judged as (
    select
        *,
        case
            when has_doubled_creatinine and not has_end_stage_kidney_disease then 1
            when creatinine_max is not null then 0
        end as creatinine,
        coalesce(has_doubled_creatinine and has_end_stage_kidney_disease is null, false) as is_creatinine_in_doubt
    from criteria
),

events as (
    select
        subject_id,
        hadm_id,
        admission_day,
        culture_day,
        -- Infection is presumed if qualifying days begin in the window, and some course that begins in it is parenteral
        -- on its first date.
        case when bool_or(begins_parenteral) then min(calendar_day) filter (where qualifies) end as first_qad_day,
        max(vasopressor) as vasopressor,
        max(ventilation) as ventilation,
        case when not bool_or(is_creatinine_in_doubt) then max(creatinine) end as creatinine,
        max(bilirubin) as bilirubin,
        max(platelets) as platelets,
        max(lactate) as lactate,
        -- The toolkit leaves lactate optional. By default it counts.
        min(calendar_day) filter (
            where 1 in (vasopressor, ventilation, creatinine, bilirubin, platelets)
            or (lactate = 1 and {{ option('ase_lactate') }})
        ) as first_organ_day,
        bool_or(records_antimicrobials) as can_rule_out_infection,
        bool_or(records_infusions and records_ventilation and records_results)
        and not bool_or(is_creatinine_in_doubt) as can_rule_out_organs
    from judged
    group by subject_id, hadm_id, admission_day, culture_day
),

dated as (
    select
        *,
        case
            when first_qad_day is not null and first_organ_day is not null
                then least(culture_day, first_qad_day, first_organ_day)
        end as onset_day
    from events
)

select
    subject_id,
    hadm_id,
    {{ date_of_day('culture_day') }} as culture_date,
    case when first_qad_day is not null then 1 when can_rule_out_infection then 0 end as presumed_infection,
    {{ date_of_day('first_qad_day') }} as first_qad_date,
    vasopressor,
    ventilation,
    creatinine,
    bilirubin,
    platelets,
    lactate,
    case
        when onset_day is not null then 1
        when first_qad_day is null and can_rule_out_infection then 0
        when first_qad_day is not null and can_rule_out_organs then 0
    end as ase,
    {{ date_of_day('onset_day') }} as onset_date,
    case
        when onset_day <= admission_day + 1 then 'community'
        when onset_day is not null then 'hospital'
    end as onset_type
from dated
