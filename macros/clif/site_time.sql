{# What the site's clocks showed at a staged time, for calendar dates. A model that calls this lists the option clif_timezone. #}
{% macro site_time(utc_timestamp) -%}
    {{ icu_concepts.utc_to_zone(utc_timestamp, icu_concepts.site_zone()) }}
{%- endmacro %}

{# None unless the site has named it. #}
{% macro site_zone() %}
    {% set zone = icu_concepts.option('clif_timezone') %}
    {{ return(none if zone == 'unset' else zone) }}
{% endmacro %}
