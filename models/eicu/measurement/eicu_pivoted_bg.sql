-- Blood gases, one row per draw, with FiO2 as a fraction. Tests and valid ranges are in the seed eicu_lab_items.
with draws as (
    {{ revised_lab_panel(
        'pivoted_bg', ['fio2', 'pao2', 'paco2', 'ph', 'aniongap', 'basedeficit', 'baseexcess', 'peep'],
        options=['results_as_text']
    ) }}
),

-- A PaO2 that the pulse oximeter shows to be venous is rejected.
checked as (
    select
        draws.patientunitstayid,
        draws.chartoffset,
        draws.fio2,
        case when venous.subject_id is null then draws.pao2 end as pao2,
        draws.paco2,
        draws.ph,
        draws.aniongap,
        draws.basedeficit,
        draws.baseexcess,
        draws.peep
    from draws
    left join {{ ref('eicu_common_venous_gases') }} as venous
        on
            draws.patientunitstayid = venous.subject_id
            and {{ at_offset('draws.chartoffset') }} = venous.charttime
            and draws.pao2 = venous.pao2 and venous.is_venous and venous.is_final
)

select * from checked
where coalesce(fio2, pao2, paco2, ph, aniongap, basedeficit, baseexcess, peep) is not null
