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
    from {{ ref('clif_common_vasoactive_agent') }}
),

unknown_infusions as (
    select
        stay_id,
        starttime,
        endtime,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('clif_unknown_doses') }}
    where drug not in ('dobutamine', 'milrinone')
),

-- The segments in which a vasopressor runs at an unknown dose. The day only makes the join fast.
unknown_segments as (
    select distinct
        converted.stay_id,
        converted.starttime
    from converted
    inner join unknown_infusions as infusions
        on
            converted.stay_id = infusions.stay_id
            and {{ day_of('converted.starttime') }} = infusions.calendar_day
            and converted.starttime >= infusions.starttime
            and converted.starttime < infusions.endtime
)

select
    converted.stay_id,
    converted.starttime,
    converted.endtime,
    -- To 4 decimals, with halves away from zero. It is NULL while any part of it is unknown.
    case
        when unknown_segments.stay_id is null then {{ rounded('converted.equivalent_dose', 4) }}
    end as norepinephrine_equivalent_dose
from converted
left join unknown_segments
    on converted.stay_id = unknown_segments.stay_id and converted.starttime = unknown_segments.starttime
where converted.has_vasopressor or unknown_segments.stay_id is not null
