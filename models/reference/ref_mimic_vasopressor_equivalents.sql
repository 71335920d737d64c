-- M4Bench's norepinephrine-equivalent dose. Unlike in the concept, the dose has 3 decimals,
-- and overlapping orders give one row, with the largest dose.
with converted as (
    select
        stay_id,
        starttime,
        endtime,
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
    from {{ ref('m4bench_vasoactive_agent') }}
)

select
    stay_id,
    starttime,
    endtime,
    max({{ rounded('equivalent_dose', 3, via=3) }}) as norepinephrine_equivalent_dose
from converted
where has_vasopressor
group by stay_id, starttime, endtime
