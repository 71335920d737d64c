-- Each vasoactive infusion, with when it was recorded.
with infusions as (
    {% for drug in vasoactive_drugs() %}
    select
        stay_id,
        '{{ drug }}' as drug,
        starttime,
        endtime,
        {{ recorded_at('starttime') }} as recorded_at,
        vaso_rate
    from ({{ charted_infusions(drug) }}) as charted
    where rejection is null and vaso_rate is not null and {{ is_running('vaso_rate') }}
    {{ 'union all' if not loop.last }}
    {% endfor %}
)

{{ infusions_in_hours('infusions', ref('stg_icustays')) }}
