-- Written by `make generate` from models/mimiciv/medication/vasoactive_agent.sql. Edit that, not this.
-- The rates of all vasoactive drugs on one timeline, cut wherever any infusion starts or ends.
with infusions as (
    {{ stacked_infusions(vasoactive_drugs(), {
        'dopamine': ref('m4bench_dopamine'),
        'epinephrine': ref('m4bench_epinephrine'),
        'norepinephrine': ref('m4bench_norepinephrine'),
        'phenylephrine': ref('m4bench_phenylephrine'),
        'vasopressin': ref('m4bench_vasopressin'),
        'dobutamine': ref('m4bench_dobutamine'),
        'milrinone': ref('m4bench_milrinone'),
        'angiotensin_ii': ref('m4bench_angiotensin_ii'),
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
