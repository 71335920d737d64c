-- The rates of all seven vasoactive drugs on one timeline, cut wherever any infusion starts or ends.
with infusions as (
    {{ stacked_infusions(vasoactive_drugs()) }}
),

cuts as (
    select
        stay_id,
        starttime as cut_time
    from infusions
    union distinct
    select
        stay_id,
        endtime as cut_time
    from infusions
),

segments as (
    select
        stay_id,
        row_number() over in_order as segment,
        cut_time as starttime,
        lead(cut_time) over in_order as endtime
    from cuts
    where cut_time is not null
    window in_order as (partition by stay_id order by cut_time)
),

-- Each infusion once for every segment that it covers.
running as (
    select
        infusions.stay_id,
        infusions.drug,
        infusions.vaso_rate,
        {{ each_integer('at_start.segment', 'at_end.segment - 1') }} as segment
    from infusions
    inner join segments as at_start on infusions.stay_id = at_start.stay_id and infusions.starttime = at_start.starttime
    inner join segments as at_end on infusions.stay_id = at_end.stay_id and infusions.endtime = at_end.starttime
)

select
    segments.stay_id,
    segments.starttime,
    segments.endtime,
    {{ rate_of_each(vasoactive_drugs()) }}
from segments
{% for drug in vasoactive_drugs() %}
left join running as {{ drug }}
    on
        segments.stay_id = {{ drug }}.stay_id
        and segments.segment = {{ drug }}.segment
        and {{ drug }}.drug = '{{ drug }}'
{% endfor %}
where segments.endtime is not null
