-- Written by `make generate` from models/mimiciv/sepsis/suspicion_of_infection.sql. Edit that, not this.
-- Each antibiotic order with the culture that makes it a suspected infection (Seymour 2016): by default the earliest
-- of those before the order, or else the earliest of those after it. The culture need not grow anything, and can serve
-- many orders. The windows are in the step culture_candidates.
with sided as (
    select
        *,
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
    from {{ ref('clif_common_culture_candidates') }}
),

-- Then the earliest. Within a day, one with only a date comes last. At one time, a positive one comes first.
ranked as (
    select
        *,
        row_number() over (
            partition by subject_id, ab_id
            order by
                precedence asc,
                chartdate asc nulls last,
                charttime asc nulls last,
                is_positive desc,
                micro_specimen_id asc
        ) as preference
    from sided
),

-- An order without a culture keeps its row, with a flag of 0 and no time of suspicion.
suspicions as (
    select
        orders.*,
        culture.culture_time,
        culture.specimen,
        culture.is_positive as positive_culture,
        case when culture.culture_time is null then 0 else 1 end as suspected_infection,
        -- Suspicion begins with whichever came first. A culture with only a date is timed at the start of its day.
        case culture.side
            when 'before' then culture.culture_time
            when 'after' then orders.antibiotic_time
        end as suspected_infection_time
    from {{ ref('clif_antibiotic_orders') }} as orders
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
