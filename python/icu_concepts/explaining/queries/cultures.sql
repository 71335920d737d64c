{# The antibiotic orders in a table `suspicions`, and the cultures that were weighed for them. #}
{% macro explain_cultures(explained='true') %}
    {% set by_distance = option('culture_pairing') == 'nearest' %}
    {% call table('weighed') %}
        {# A culture with only a date may be on both sides, and is shown on the preferred one. #}
        select * from {{ rerun(rule('suspicion_of_infection'), 'ranked') }}
        where subject_id = {{ id(period.subject_id) }} and ab_id in (select ab_id from suspicions)
        qualify row_number() over (partition by ab_id, micro_specimen_id order by preference) = 1
    {% endcall %}

    {% call section('cultures', 'Cultures considered', 'Those from ' ~ option('culture_before_hours') ~ ' hours before ' ~ ('a dose' if clif else 'an order') ~ ' to '
        ~ option('culture_after_hours') ~ ' after. '
        ~ ('The nearest is chosen.' if by_distance else 'The earliest before the ' ~ order ~ ' is chosen, or else the earliest after it.')
        ~ ('' if clif else ' One without a time is judged by its date.')) %}
        select
            this.ab_id as "{{ order }}",
            this.specimen,
            this.culture_time as time,
            case when this.charttime is null then 'date only' else printf('%+.1f', this.hours_after_order::double) end as hours_from_{{ order }},
            case this.is_positive when 1 then 'growth' when 0 then 'no growth' else 'unknown' end as result,
            {# The ranking is the model's. This names the first thing in which a culture differs from the chosen one. #}
            case
                when this.preference = 1 and this.specimen is null and this.ab_id in (
                    select ab_id from suspicions where suspected_infection = 0
                ) then 'chosen, but does not count without a specimen name'
                when this.preference = 1 and count(*) over (partition by this.ab_id) = 1 then 'chosen: the only one'
                when this.preference = 1 then 'chosen'
                {% if by_distance %}
                when abs(coalesce(this.hours_after_order, 24 * this.days_after_order))
                    > abs(coalesce(best.hours_after_order, 24 * best.days_after_order)) then 'lost: further from the {{ order }}'
                {% endif %}
                when this.side <> best.side then 'lost: not before the {{ order }}'
                when this.chartdate = best.chartdate and this.charttime is null and best.charttime is not null then 'lost: has no time'
                when this.culture_time > best.culture_time then 'lost: later'
                when this.culture_time < best.culture_time then 'lost: earlier'
                when this.is_positive <> best.is_positive then 'lost: same time, but a weaker result'
                else 'lost: a tie, settled by specimen number'
            end as outcome
        from weighed as this
        inner join weighed as best on this.ab_id = best.ab_id and best.preference = 1
        where this.ab_id in (select ab_id from suspicions where {{ explained }})
        order by this.ab_id, this.preference > 1, this.culture_time, this.is_positive desc, this.micro_specimen_id
    {% endcall %}

    {% call table('nearby_cultures') %}
        select * from {{ ref(own('cultures')) }}
        where subject_id = {{ id(period.subject_id) }}
            and ({{ near_stay('culture_time') }} or micro_specimen_id in (select micro_specimen_id from weighed))
    {% endcall %}
    {% call section('other_cultures', 'Cultures not considered') %}
        select specimen, culture_time as time, 'in the window of none of these {{ order }}s' as reason from nearby_cultures
        where micro_specimen_id not in (select micro_specimen_id from weighed)
        {% if mimic %}
        union all
        select max(spec_type_desc), coalesce(max(charttime), max(chartdate)) as time, 'a screen, or not a diagnostic culture'
        from {{ ref('stg_microbiologyevents') }}
        where micro_specimen_id not in (select micro_specimen_id from {{ ref('cultures') }})
        group by micro_specimen_id
        having {{ near_stay('time') }}
        {% endif %}
        order by time, specimen
    {% endcall %}

    {% call marks() %}
        select 'Cultures' as lane, culture_time as starttime, specimen as label, micro_specimen_id in (
            select micro_specimen_id from weighed inner join suspicions using (ab_id) where preference = 1 and {{ explained }}
        ) as decisive
        from nearby_cultures order by all
    {% endcall %}
    {% call marks() %}
        select coalesce(antibiotic, 'Unnamed') as lane, antibiotic_time as starttime, '{{ order }} ' || ab_id as label,
            suspected_infection = 1 and {{ explained }} as decisive
        from suspicions where {{ explained }} or {{ near_stay('antibiotic_time') }} order by ab_id
    {% endcall %}
{% endmacro %}
