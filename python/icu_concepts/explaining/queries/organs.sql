{#
    SOFA's organs, for the hourly and first-day scores and for Sepsis-3. The points are the model's. From a table
    `readings` (organ, points, measure, reading, charttime) this picks the reading that earned an organ's most.
#}
{% macro explain_organs(note) %}
    {% call table('bands') %}
        {% for organ, organ_bands in sofa_bands().items() %}
        {% for points, quantity, comparison, limit in organ_bands %}
        select
            '{{ organ }}' as organ, {{ loop.index }} as place, {{ points }} as points, '{{ quantity }}' as quantity,
            '{{ meets("", comparison, limit) | trim }}' as band,
            {{ -1 if (organ_bands | selectattr(1, 'eq', quantity) | first)[2].startswith('>') else 1 }} as worst_first
        {{ 'union all' if not loop.last }}
        {% endfor %}
        {{ 'union all' if not loop.last }}
        {% endfor %}
    {% endcall %}

    {% call table('deciders') %}
        with judged as (
            select
                readings.*,
                bands.place,
                bands.band,
                bands.worst_first,
                {# eICU may know only a dose's lower limit. #}
                case when measure like '%above' then nextafter(reading::double, 'infinity') else compared end as quantity_value,
                bands.points = readings.points and case
                    {% for organ, organ_bands in sofa_bands().items() %}
                    {% for _, _, comparison, limit in organ_bands %}
                    when bands.organ = '{{ organ }}' and place = {{ loop.index }} then {{ meets('quantity_value', comparison, limit) }}
                    {% endfor %}
                    {% endfor %}
                end as is_met
            from (
                select *, case measure
                    {% for drug, dose in sofa_doses().items() %}
                    when '{{ drug }}' then (select {{ dose }} from (select reading as {{ drug }}))
                    {% endfor %}
                    else reading
                end as compared
                from readings
            ) as readings
            inner join bands
                on readings.organ = bands.organ and regexp_matches(measure, '(^|_)' || quantity || '(_above)?$')
        )

        select * from judged
        qualify row_number() over (
            partition by organ
            order by points desc, is_met desc, worst_first = -1 and quantity_value = 0, case when is_met then place end,
                measure, reading * worst_first, charttime
        ) = 1
    {% endcall %}

    {% call section('organs', 'Organs', note ~ ' Doses are in mcg/kg/min, and urine in mL a day.') %}
        select
            organ,
            deciders.points,
            {{ words('measure') }} || case
                when abs(compared - reading) > 1e-7 then printf(' (charted as %.6g)', reading::double)
                {% if option('respiration_without_gas') == 'spo2_ratio' %}
                when measure like '%pf_ratio' and (charttime, reading) in (
                    select (charttime, pao2fio2ratio) from {{ rerun('eicu_pf_ratios', 'estimated') if eicu else of_stay('estimated_pf_ratios') }}
                ) then ' (estimated from SpO2)'
                {% endif %}
                else ''
            end as measurement,
            compared as value,
            charttime as time,
            case when is_met then band when measure is null then 'not measured' else 'no band met' end as band
        from (values {% for organ in sofa_organs() %}({{ loop.index }}, '{{ organ }}'){{ ',' if not loop.last }}{% endfor %}) as organs (nth, organ)
        left join deciders using (organ)
        order by nth
    {% endcall %}
{% endmacro %}

{% macro sofa_evidence_of_stay() %}
    (select * from {{ rerun('eicu_sofa', 'all_evidence') if eicu else of_stay('sofa_evidence') }} where reading is not null)
{% endmacro %}

{% macro mark_evidence(drawn) %}
    {% call marks() %}
        select
            {{ words('measure') }} as lane, charttime as starttime, reading as value,
            coalesce(deciders.points > 0, false) as decisive
        from (select distinct measure, charttime, reading from evidence) as evidence
        left join deciders using (measure, charttime, reading)
        where ({{ drawn }}) or deciders.points > 0
        order by (select min(organ) from bands where contains(measure, quantity)), measure, starttime, value
    {% endcall %}
{% endmacro %}

{# The organs of the rolling score that ends at `endtime`. #}
{% macro explain_sofa_hour(endtime) %}
    {% call table('evidence') %}select * from {{ sofa_evidence_of_stay() }}{% endcall %}

    {# The hours are numbered anew, because the model leaves out those before entry once they have counted. #}
    {% call table('rolling_clock') %}
        select stay_id, row_number() over (order by endtime desc) as hr, endtime
        from {{ rerun('eicu_sofa', 'clock') if eicu else of_stay('icustay_hourly') }}
        where endtime <= {{ time_of(endtime) }}
        order by hr limit {{ sofa_rules().rolling_hours }}
    {% endcall %}
    {% call table('scored_hours') %}
        select * from {{ rerun('eicu_sofa', 'components', clock='rolling_clock') if eicu
            else rerun('sofa', 'hours', icustay_hourly='rolling_clock') }}
    {% endcall %}

    {% set pivoted = columns_of('scored_hours') %}
    {% call table('readings') %}
        {% for organ in sofa_organs() %}
        select '{{ organ }}' as organ, {{ organ }} as points, measure, reading, charttime
        from evidence
        inner join scored_hours on scored_hours.endtime = {{ hour_ending('charttime') }}
        where {{ organ }} is not null and reading = case measure
            {% for row in rows('select distinct measure from evidence') if row.measure in pivoted %}
            when '{{ row.measure }}' then {{ row.measure }}
            {% endfor %}
            when '' then null
        end
        {{ 'union all' if not loop.last }}
        {% endfor %}
    {% endcall %}

    {{ explain_organs('Each organ has its worst hour of the ' ~ sofa_rules().rolling_hours ~ ' up to ' ~ shown(endtime)
        ~ '. One that was not measured adds nothing. An infusion is timed at the hour in which it counted.') }}
{% endmacro %}

{% macro mark_sofa(endtime) %}
    {% call marks() %}
        select 'SOFA' as lane, endtime as starttime, sofa_24hours as value,
            {{ 'endtime = ' ~ time_of(endtime) if endtime else 'false' }} as decisive
        from {{ of_stay('sofa') }} order by hr
    {% endcall %}
{% endmacro %}
