-- The total dose of vasopressors as norepinephrine, in mcg/kg/min. The rule is MIMIC-IV's model
-- `norepinephrine_equivalent_dose`. While any vasopressor runs at an unknown dose the total is NULL, never 0, and
-- `known_dose` has the rest.
with known as (
    select
        stay_id,
        starttime,
        -- Copied by `make generate` from norepinephrine_equivalent_dose, step converted.
        coalesce(
            norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin, angiotensin_ii
        ) is not null as has_vasopressor,
        -- Rates are in mcg/kg/min, but vasopressin's is in units/hour. A drug without a rate adds nothing.
        (
            coalesce(norepinephrine, 0)
            + coalesce(epinephrine, 0)
            {% if option('nee_formula') == 'goradia' %}
            -- The default: Goradia's factors.
            + coalesce(phenylephrine / 10, 0)
            + coalesce(dopamine / 100, 0)
            + coalesce(vasopressin * 2.5 / 60, 0)
            + coalesce(angiotensin_ii * 10, 0)
            {% elif option('nee_formula') == 'kotani' %}
            + coalesce(phenylephrine * 6 / 100, 0)
            + coalesce(dopamine / 100, 0)
            + coalesce(vasopressin * 2.5 / 60, 0)
            + coalesce(angiotensin_ii * 2.5, 0)
            {% endif %}
        ) as equivalent_dose
        -- End of the copy.
    from {{ ref('eicu_common_vasoactive_agent') }}
)

select
    doses.stay_id as patientunitstayid,
    {{ offset_of('doses.starttime') }} as startoffset,
    {{ offset_of('doses.endtime') }} as endoffset,
    doses.norepinephrine_equivalent_dose,
    case when doses.norepinephrine_equivalent_dose is null then 1 else 0 end as dose_unknown,
    case when known.has_vasopressor then {{ rounded('known.equivalent_dose', 4) }} end as known_dose
from {{ ref('eicu_common_norepinephrine_equivalent_dose') }} as doses
inner join known on doses.stay_id = known.stay_id and doses.starttime = known.starttime
