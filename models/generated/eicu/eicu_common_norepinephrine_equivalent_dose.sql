-- Written by `make generate` from models/mimiciv/medication/norepinephrine_equivalent_dose.sql. Edit that, not this.
-- The total dose of vasopressors as norepinephrine, in mcg/kg/min, in each segment of vasoactive_agent that has one
-- (Goradia 2021, or by option Kotani 2023). Dobutamine and milrinone are no vasopressors.
with converted as (
    select
        stay_id,
        starttime,
        endtime,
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
    from {{ ref('eicu_common_vasoactive_agent') }}
)

select
    stay_id,
    starttime,
    endtime,
    -- To 4 decimals, with halves away from zero.
    {{ rounded('equivalent_dose', 4) }} as norepinephrine_equivalent_dose
from converted
where has_vasopressor
