-- How many rows of the drugs that are read could not be taken as charted, and why. The labels name what a site can mend.
with rejections as (
    select
        'clif_medication_admin_continuous' as source_table,
        case
            when doubt = 'no dose' then drug
            else drug || ' in ' || coalesce(med_dose_unit, 'no unit')
        end as label,
        doubt as reason
    from {{ ref('clif_infusion_doses') }}
    where doubt is not null
    union all
    -- The study tables count the other drugs' rows.
    select
        'clif_medication_admin_continuous' as source_table,
        drug as label,
        rejection as reason
    from {{ ref('clif_infusion_entries') }}
    where rejection is not null and at_most is not null
    union all
    -- Such a row is read as `other` is.
    select
        'clif_medication_admin_continuous' as source_table,
        mar_action as label,
        'unknown action' as reason
    from {{ ref('clif_infusion_entries') }}
    where mar_action not in ('start', 'dose_change', 'going', 'verify', 'stop', 'other')
    union all
    select
        'clif_medication_admin_intermittent' as source_table,
        mar_action_category as label,
        'unknown action' as reason
    from {{ ref('stg_clif_medication_admin_intermittent') }}
    where mar_action_category not in ('given', 'bolus', 'not_given', 'other')
)

select
    source_table,
    label,
    reason,
    count(*) as rejected_rows
from rejections
group by source_table, label, reason
