-- What each unit of the medication tables means. It is free text: an amount, per a weight or not, per a time or not.
-- A dose times `factor` is in `amount_unit`, per kg if `is_per_kg`, and per hour if `is_rate`.
with used as (
    select med_dose_unit from {{ ref('stg_clif_medication_admin_continuous') }}
    union distinct
    select med_dose_unit from {{ ref('stg_clif_medication_admin_intermittent') }}
),

tidied as (
    select
        med_dose_unit,
        replace(replace(med_dose_unit, '.', ''), 'per', '/') as wording
    from used
),

parts as (
    select
        med_dose_unit,
        {{ each_part('wording', '/') }} as spelling,
        {{ captured('wording', '^([^/]+)') }} as first_spelling
    from tidied
),

-- The seed clif_unit_words has the spellings. The weight and the time may come in either order.
named as (
    select
        parts.med_dose_unit,
        max(words.unit) filter (where parts.spelling = parts.first_spelling) as amount,
        max(words.unit) filter (where words.unit in ('kg', 'lb')) as per_weight,
        max(words.unit) filter (where words.unit in ('minute', 'hour', 'day')) as per_time,
        count(*) as part_count
    from parts
    left join {{ ref('clif_unit_words') }} as words on parts.spelling = words.spelling
    group by parts.med_dose_unit
)

select
    med_dose_unit,
    case
        when amount in ('ng', 'mcg', 'mg', 'g') then 'mcg'
        when amount in ('milliunits', 'units') then 'units'
        else 'mL'
    end as amount_unit,
    per_weight is not null as is_per_kg,
    per_time is not null as is_rate,
    {{ as_double(1) }}
    * case amount when 'g' then 1000000 when 'mg' then 1000 else 1 end
    / case amount when 'ng' then 1000 when 'milliunits' then 1000 else 1 end
    * case per_weight when 'lb' then 2.20462 else 1 end
    * case per_time when 'minute' then 60 else 1 end
    / case per_time when 'day' then 24 else 1 end as factor
from named
where
    amount in ('ng', 'mcg', 'mg', 'g', 'milliunits', 'units', 'mL')
    -- With any further part, such as m2, the unit is unknown.
    and part_count = 1 + case when per_weight is null then 0 else 1 end + case when per_time is null then 0 else 1 end
