-- The rates of all vasoactive drugs on one timeline, cut wherever any infusion starts or ends.
with infusions as (
    {{ stacked_infusions(vasoactive_drugs(), {
        'dopamine': ref('dopamine'),
        'epinephrine': ref('epinephrine'),
        'norepinephrine': ref('norepinephrine'),
        'phenylephrine': ref('phenylephrine'),
        'vasopressin': ref('vasopressin'),
        'dobutamine': ref('dobutamine'),
        'milrinone': ref('milrinone'),
        'angiotensin_ii': ref('angiotensin_ii'),
    }) }}
),

{{ infusion_segments('infusions') }},

rates as (
    {{ running_rates() }}
)

select
    segments.stay_id,
    segments.starttime,
    segments.endtime,
    {{ rate_of_each(vasoactive_drugs()) }}
from segments
{% for drug in vasoactive_drugs() %}
left join rates as {{ drug }}
    on
        segments.stay_id = {{ drug }}.stay_id
        and segments.segment = {{ drug }}.segment
        and {{ drug }}.drug = '{{ drug }}'
{% endfor %}
where segments.endtime is not null
