{#
    SOFA's organs, for the hourly and first-day scores and for Sepsis-3. The points are the model's. From a table
    `readings` (organ, points, measure, reading, compared, charttime) this picks the reading that earned an organ's most.
    `compared` is the reading as it meets the bands.
#}
{% set bands_of_organ = bands('sofa') %}
{% set sofa_hours = stated('sofa').earlier_hours + 1 %}

{% macro band_text(comparison, limit) %}{{ comparison }} {{ limit | join(' and ') if comparison == 'between' else limit }}{% endmacro %}

{# A table `remarks` (measure, charttime, reading, remark) of the values that were not measured as they are shown. #}
{% macro find_remarks(scaled_urine) %}
    {% call table('remarks') %}
        select 'urine' as measure, charttime, null::double as reading,
            printf('scaled to a day from %.3g hours', hours::double) as remark
        from ({{ scaled_urine }}) where abs(hours - 24) >= 0.05
        {% if option('respiration_without_gas') == 'spo2_ratio' %}
        union all
        select case when is_ventilated then 'ventilated_pf_ratio' else 'unventilated_pf_ratio' end, charttime,
            pao2fio2ratio, 'estimated from SpO2'
        from {{ ref(rule('pf_ratios')) }} where stay_id = {{ asked.stay }} and is_estimated
        {% endif %}
        {% set intubated = {
            "last_testable": "carried from the last testable assessment, because the patient is intubated",
            "normal": "imputed as normal, because the patient is intubated",
            "verbal_1": "imputed with a verbal score of 1, because the patient is intubated",
        }.get(option("gcs_intubated")) %}
        {% if clif %}
        union all
        select 'gcs', charttime, gcs, '{{ intubated }}' from {{ of_stay('gcs_assessments') }} where is_untestable
        {% elif mimic %}
        union all
        select 'gcs', charttime, gcs, case
            when gcs_verbal = 0 then '{{ intubated }}'
            when gcs_motor + gcs_verbal + gcs_eyes = gcs then 'partly carried from the assessment before, because a component is not charted'
            else 'imputed, because a component is not charted and counts as normal'
        end
        from {{ of_stay('gcs') }}
        left join (select stay_id, charttime, eyes + verbal + motor as charted_sum from {{ of_stay('gcs_assessments') }})
            using (stay_id, charttime)
        where gcs_verbal = 0 or charted_sum is null
        {% endif %}
        {% if clif or option('results_as_text') == 'read' %}
        union all
        select measure, charttime, beyond_limit, 'imputed, because it lies beyond the range of the assay'
        from (
            {% if eicu %}
            {# The reader puts such a result 0.0001 beyond its limit. #}
            select {{ at_offset('labresultoffset') }} as charttime, number_in_text as beyond_limit
            from {{ ref('stg_eicu_lab') }}
            where patientunitstayid = {{ asked.stay }} and round(number_in_text, 3) <> round(number_in_text, 4)
            {% elif clif %}
            select charttime, reading as beyond_limit from {{ ref('clif_lab_readings') }} where comparator is not null
            {% else %}
            select charttime, beyond_limit from {{ ref('stg_labevents') }} where beyond_limit is not null
            {% endif %}
        ), (values ('platelets'), ('bilirubin'), ('creatinine')) as measures (measure)
        {% endif %}
    {% endcall %}
{% endmacro %}

{% macro explain_organs(note) %}
    {% call table('bands') %}
        {% for organ, organ_bands in bands_of_organ.items() %}
        {% for points, quantity, comparison, limit in organ_bands %}
        select
            '{{ organ }}' as organ, {{ loop.index }} as place, {{ points }} as points, '{{ quantity }}' as quantity,
            '{{ band_text(comparison, limit) }}' as band,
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
                {# A database may know only a dose's lower limit. #}
                case when measure like '%above' then nextafter(reading::double, 'infinity') else compared end as quantity_value,
                bands.points = readings.points and case
                    {% for organ, organ_bands in bands_of_organ.items() %}
                    {% for _, _, comparison, limit in organ_bands %}
                    when bands.organ = '{{ organ }}' and place = {{ loop.index }} then quantity_value {{ band_text(comparison, limit) }}
                    {% endfor %}
                    {% endfor %}
                end as is_met
            from readings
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

    {% call section('organs', 'Organs', note ~ ' Doses are in mcg/kg/min, and urine in mL a day. A gas without an FiO2 takes the last one charted.') %}
        select
            organ,
            deciders.points,
            replace({{ words('measure') }}, ' above', ' (dose unknown) above') || coalesce(' (' || case
                when abs(compared - reading) > 1e-7 then printf('charted as %.6g', reading::double)
                else (
                    select min(remark) from remarks
                    where remarks.measure = deciders.measure and remarks.charttime is not distinct from deciders.charttime
                        and coalesce(remarks.reading = deciders.reading, true)
                )
            end || ')', '') as measurement,
            compared as value,
            charttime as time,
            case when is_met then band when measure is null then 'not measured' else 'no band met' end as band
        from (values {% for organ in bands_of_organ %}({{ loop.index }}, '{{ organ }}'){{ ',' if not loop.last }}{% endfor %}) as organs (nth, organ)
        left join deciders using (organ)
        order by nth
    {% endcall %}
{% endmacro %}

{# The stay's rows of a step that has each infusion's `dose` and the time that it is `seen_at`. #}
{% macro infusion_readings(model, step) %}
    select
        case when vaso_rate is null then drug || '_above' else drug end as measure,
        seen_at as charttime,
        coalesce(vaso_rate, dose_above) as reading,
        coalesce(dose_above, dose) as compared
    from {{ rerun(rule(model), step) }}
    where stay_id = {{ asked.stay }}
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
    {% call table('measurements') %}
        select measure, charttime, reading, reading as compared from {{ rerun(rule('sofa'), 'measured') }}
        where stay_id = {{ asked.stay }} and reading is not null
    {% endcall %}
    {% call table('evidence') %}select * from measurements union all {{ infusion_readings('sofa_doses', 'seen') }}{% endcall %}

    {# The hours are numbered anew, because the model leaves out those before entry once they have counted. #}
    {% call table('rolling_clock') %}
        select stay_id, row_number() over (order by endtime desc) as hr, endtime
        from {{ of_stay('icustay_hourly') }}
        where endtime <= {{ time_of(endtime) }}
        order by hr limit {{ sofa_hours }}
    {% endcall %}
    {% call table('scored_hours') %}
        select * from {{ rerun(rule('sofa'), 'scored', **{own('icustay_hourly'): 'rolling_clock'}) }}
    {% endcall %}

    {# Of an hour's measurements only the one that the model kept can decide. Of its infusions the highest will. #}
    {% call table('readings') %}
        {% for organ in bands_of_organ %}
        select '{{ organ }}' as organ, {{ organ }} as points, measure, reading, compared, charttime
        from evidence
        inner join scored_hours on scored_hours.endtime = {{ hour_ending('charttime') }}
        where {{ organ }} is not null and reading = case measure
            {% for row in rows('select distinct measure from measurements') %}
            when '{{ row.measure }}' then {{ row.measure }}
            {% endfor %}
            when '' then null
            else reading
        end
        {{ 'union all' if not loop.last }}
        {% endfor %}
    {% endcall %}

    {{ find_remarks('select charttime, uo_tm_24hr as hours from ' ~ of_stay('urine_output_rate')) }}
    {{ explain_organs('Each organ has its worst hour of the ' ~ sofa_hours ~ ' up to ' ~ shown(endtime)
        ~ '. One that was not measured adds nothing. An infusion is timed at the hour in which it counted.') }}
{% endmacro %}

{% macro mark_sofa(endtime) %}
    {% call marks() %}
        select 'SOFA' as lane, endtime as starttime, sofa_24hours as value,
            {{ 'endtime = ' ~ time_of(endtime) if endtime else 'false' }} as decisive
        from {{ of_stay('sofa') }} order by hr
    {% endcall %}
{% endmacro %}
