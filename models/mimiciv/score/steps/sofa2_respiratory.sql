-- SOFA-2's respiration on each day that has data: by arterial gases or, without any, by the level that enough
-- saturations reach. Any ECMO scores the most.
{% set bands, rules = sofa2_bands(), sofa2_rules() %}

with gases as (
    select * from {{ ref('sofa2_oxygenation') }}
    where measure = 'pf_ratio'
),

saturations as (
    select
        ratios.stay_id,
        ratios.icu_day,
        coalesce({{ compared_points(bands.sf_ratio) }}, 0) as points
    from {{ ref('sofa2_oxygenation') }} as ratios
    where
        ratios.measure = 'sf_ratio'
        and not exists (
            select 1 from gases
            where gases.stay_id = ratios.stay_id and gases.icu_day = ratios.icu_day
        )
),

ranked as (
    select
        *,
        row_number() over (partition by stay_id, icu_day order by points desc) as nth
    from saturations
),

circuits as (
    select * from ({{ chart_readings('sofa2') }}) as charted
    where
        (measure = 'ecmo_circuit' and value in ({{ literals(rules.ecmo_circuits) }}))
        or (measure = 'ecmo_flow' and reading > 0)
),

ecmo as (
    {{ on_icu_days('circuits', []) }}
)

{{ worst_by_day({
    'gases': compared_points(bands.pf_ratio),
    'ranked': 'case when nth = ' ~ rules.spo2_readings_needed ~ ' then points else 0 end',
    'ecmo': rules.organ_support_points,
}) }}
