-- The same check for each organ alone: percent who died in hospital, at each first-day score.
{{ config(enabled=input_of('eicu') != '') }}

with organs as (
    {% for organ in ['respiration', 'coagulation', 'liver', 'cardiovascular', 'cns', 'renal'] %}
    select
        patientunitstayid,
        '{{ organ }}' as organ,
        {{ organ }} as points
    from {{ ref('eicu_first_day_sofa') }}
    {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    organs.organ,
    count(organs.points) as measured,
    {{ rounded('100 * avg(case when organs.points = 0 then detail.hosp_mort end)', 0) }} as at_0,
    {{ rounded('100 * avg(case when organs.points = 1 then detail.hosp_mort end)', 0) }} as at_1,
    {{ rounded('100 * avg(case when organs.points = 2 then detail.hosp_mort end)', 0) }} as at_2,
    {{ rounded('100 * avg(case when organs.points = 3 then detail.hosp_mort end)', 0) }} as at_3,
    {{ rounded('100 * avg(case when organs.points = 4 then detail.hosp_mort end)', 0) }} as at_4
from organs
inner join {{ ref('eicu_icustay_detail') }} as detail on organs.patientunitstayid = detail.patientunitstayid
group by organs.organ
order by organs.organ
