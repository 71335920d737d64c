-- What the care plans say of a tube, a tracheostomy or comfort care, on the clock of the hospital admission.
with events as (
    select
        clocks.hadm_id,
        {{ at_offset('plans.cplitemoffset + clocks.minutes') }} as charttime,
        case
            when plans.cplitemvalue like 'Intubated/trach%' then 'tracheostomy'
            when plans.cplitemvalue like 'Intubated/%' then 'tube'
            when plans.cplitemvalue = 'Comfort measures only' then 'comfort_care'
        end as event
    from {{ ref('stg_eicu_careplangeneral') }} as plans
    inner join {{ ref('eicu_admission_clocks') }} as clocks on plans.patientunitstayid = clocks.patientunitstayid
)

select distinct * from events
where hadm_id is not null and charttime is not null and event is not null
