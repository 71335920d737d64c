-- At each hour, whether a vasopressor was known to be running, and the dose as norepinephrine in mcg/kg/min.
with infusions as (
    {{ of_each_source('study_infusions') }}
),

feeds as (
    {{ of_each_source('study_feeds') }}
),

-- A drug runs at each whole hour from the first that knows it, up to but not at `held_until`. It may then be in doubt.
running as (
    select
        *,
        {{ each_integer('hour', 'cast(ceil(doubted_until) as integer) - 1') }} as running_hour
    from infusions
    where drug not in ('dobutamine', 'milrinone')
),

-- Orders of one drug that overlap are added.
rates as (
    select
        source,
        stay_id,
        running_hour,
        {{ exact_sum("case when drug = 'norepinephrine' then vaso_rate end") }} as norepinephrine,
        {{ exact_sum("case when drug = 'epinephrine' then vaso_rate end") }} as epinephrine,
        {{ exact_sum("case when drug = 'phenylephrine' then vaso_rate end") }} as phenylephrine,
        {{ exact_sum("case when drug = 'dopamine' then vaso_rate end") }} as dopamine,
        {{ exact_sum("case when drug = 'vasopressin' then vaso_rate end") }} as vasopressin,
        {{ exact_sum("case when drug = 'angiotensin_ii' then vaso_rate end") }} as angiotensin_ii,
        bool_or(running_hour < held_until and vaso_rate is null) as is_dose_unknown,
        bool_or(running_hour < held_until and (vaso_rate is null or vaso_rate > 0)) as is_given,
        bool_or(running_hour >= held_until) as is_in_doubt
    from running
    group by source, stay_id, running_hour
),

doses as (
    select
        *,
        -- Copied by `make generate` from norepinephrine_equivalent_dose, step converted: equivalent_dose.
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
    from rates
)

select
    clock.source,
    clock.stay_id,
    clock.hour,
    -- Only a hospital that charts infusions can show that none ran.
    case
        when doses.is_given then 1
        when doses.is_in_doubt then null
        when feeds.hospital_charts_infusions = 1 then 0
    end as vasopressor,
    case
        when doses.is_dose_unknown then null
        when doses.is_given then {{ as_double(rounded('doses.equivalent_dose', 4)) }}
        when doses.is_in_doubt then null
        when feeds.hospital_charts_infusions = 1 then 0
    end as norepinephrine_equivalent_dose
from {{ ref('study_clock') }} as clock
inner join feeds on clock.source = feeds.source and clock.stay_id = feeds.stay_id
left join doses on clock.source = doses.source and clock.stay_id = doses.stay_id and clock.hour = doses.running_hour
