-- M4Bench's suspected infection. Unlike in the concept, a culture with only a date comes first in its day, a positive
-- culture is not preferred, and a cancelled one counts as positive.
with sided as (
    select
        *,
        -- Copied by `make generate` from suspicion_of_infection, step sided.
        rank() over (
            partition by subject_id, ab_id
            {% if option('culture_pairing') == 'culture_first' %}
            -- The default: any culture before the order goes ahead of those after it.
            order by case side when 'before' then 1 when 'after' then 2 end
            {% else %}
            -- The nearest goes first, then one before the order. One with only a date is whole days away.
            order by abs(coalesce(hours_after_order, 24 * days_after_order)) asc, side = 'before' desc
            {% endif %}
        ) as precedence
        -- End of the copy.
    from {{ ref('m4bench_culture_candidates') }}
),

ranked as (
    select
        sided.subject_id,
        sided.ab_id,
        sided.side,
        sided.culture_time,
        sided.specimen,
        cultures.is_positive_or_cancelled as is_positive,
        row_number() over (
            partition by sided.subject_id, sided.ab_id
            order by sided.precedence, sided.chartdate nulls last, sided.charttime nulls first, sided.micro_specimen_id
        ) as preference
    from sided
    inner join {{ ref('m4bench_cultures') }} as cultures on sided.micro_specimen_id = cultures.micro_specimen_id
),

suspicions as (
    select
        orders.*,
        culture.culture_time,
        culture.specimen,
        -- Copied by `make generate` from suspicion_of_infection, step suspicions.
        culture.is_positive as positive_culture,
        case when culture.culture_time is null then 0 else 1 end as suspected_infection,
        -- Suspicion begins with whichever came first. A culture with only a date is timed at the start of its day.
        case culture.side
            when 'before' then culture.culture_time
            when 'after' then orders.antibiotic_time
        end as suspected_infection_time
        -- End of the copy.
    from {{ ref('m4bench_antibiotic_orders') }} as orders
    left join ranked as culture
        on orders.subject_id = culture.subject_id and orders.ab_id = culture.ab_id and culture.preference = 1
)

select
    subject_id,
    stay_id,
    hadm_id,
    ab_id,
    antibiotic,
    antibiotic_time,
    suspected_infection,
    suspected_infection_time,
    culture_time,
    specimen,
    positive_culture
from {{ quirk_unnamed_culture('suspicions') }}
