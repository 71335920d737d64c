{# Johnson 2013, as eicu-code has it. The first band met counts, so a normal minimum hides a high maximum. #}
{% macro eicu_code_oasis_bands() %}
    {% set pressure = [] %}
    {% for kind in ['ibp_mean', 'nibp_mean'] %}
        {% do pressure.extend([
            [4, kind ~ '_min', '<', 20.65], [3, kind ~ '_min', 'between', [20.65, 50.99]],
            [2, kind ~ '_min', 'between', [51, 61.32]], [0, kind ~ '_min', 'between', [61.33, 143.44]],
            [3, kind ~ '_max', '>', 143.44],
        ]) %}
    {% endfor %}
    {{ return({
        'preiculos_score': [
            [5, 'preiculos', '<=', 10], [3, 'preiculos', '<=', 296], [0, 'preiculos', '<=', 1440],
            [2, 'preiculos', '<=', 18708], [1, 'preiculos', '>', 18708],
        ],
        'age_score': icu_concepts.oasis_bands().age_score,
        'gcs_score': [[10, 'gcs', '<', 8], [4, 'gcs', 'between', [8, 13]], [3, 'gcs', '=', 14], [0, 'gcs', '=', 15]],
        'heart_rate_score': [
            [4, 'heartrate_min', '<', 33], [0, 'heartrate_max', 'between', [33, 88]],
            [1, 'heartrate_max', 'between', [89, 106]], [3, 'heartrate_max', 'between', [107, 125]],
            [6, 'heartrate_max', '>', 125],
        ],
        'mbp_score': pressure,
        'resp_rate_score': [
            [10, 'respiratoryrate_min', '<', 6], [1, 'respiratoryrate_min', 'between', [6, 12]],
            [0, 'respiratoryrate_min', 'between', [13, 22]], [1, 'respiratoryrate_max', 'between', [23, 30]],
            [6, 'respiratoryrate_max', 'between', [31, 44]], [9, 'respiratoryrate_max', '>', 44],
        ],
        'temp_score': [
            [3, 'temperature_min', '<', 33.22], [4, 'temperature_min', 'between', [33.22, 35.93]],
            [4, 'temperature_max', 'between', [33.22, 35.93]], [2, 'temperature_min', 'between', [35.94, 36.39]],
            [0, 'temperature_max', 'between', [36.4, 36.88]], [2, 'temperature_max', 'between', [36.89, 39.88]],
            [6, 'temperature_max', '>', 39.88],
        ],
        'urineoutput_score': [
            [10, 'urineoutput', '<', 671], [5, 'urineoutput', 'between', [671, 1426.99]],
            [1, 'urineoutput', 'between', [1427, 2543.99]], [0, 'urineoutput', 'between', [2544, 6896]],
            [8, 'urineoutput', '>', 6896],
        ],
        'mechvent_score': icu_concepts.oasis_bands().mechvent_score + [[0, 'mechvent', '=', 0]],
        'electivesurgery_score': icu_concepts.oasis_bands().electivesurgery_score + [[0, 'electivesurgery', '=', 1]],
    }) }}
{% endmacro %}

{# The mends take MIMIC-IV's bands, which list the highest points first. #}
{% macro eicu_oasis_bands() %}
    {% set bands, shared = icu_concepts.eicu_code_oasis_bands(), icu_concepts.oasis_bands() %}
    {% if icu_concepts.option('oasis_vital_signs') == 'worse_extreme' %}
        {% for component in ['heart_rate_score', 'mbp_score', 'resp_rate_score', 'temp_score'] %}
            {% do bands.update({component: shared[component] + [[0, shared[component][0][1], '>=', 0]]}) %}
        {% endfor %}
    {% endif %}
    {% if icu_concepts.option('band_gaps') == 'closed' %}
        {% do bands.update({'urineoutput_score': [
            [10, 'urineoutput', '<', 671], [5, 'urineoutput', '<', 1427], [1, 'urineoutput', '<', 2544],
            [0, 'urineoutput', '<=', 6896], [8, 'urineoutput', '>', 6896],
        ]}) %}
    {% endif %}
    {{ return(bands) }}
{% endmacro %}

{# eICU's columns for the quantities in MIMIC-IV's bands. #}
{% macro eicu_oasis_columns() %}
    {{ return({
        'heart_rate_min': 'heartrate_min', 'heart_rate_max': 'heartrate_max',
        'resp_rate_min': 'respiratoryrate_min', 'resp_rate_max': 'respiratoryrate_max',
        'mbp_min': 'coalesce(ibp_mean_min, nibp_mean_min)', 'mbp_max': 'coalesce(ibp_mean_max, nibp_mean_max)',
    }) }}
{% endmacro %}

{% macro eicu_oasis_rules() %}
    {{ return({
        'vital_signs': ['heartrate', 'ibp_mean', 'nibp_mean', 'respiratoryrate', 'temperature'],
        'airway_columns': ['airwaytype', 'airwaysize', 'airwayposition', 'cuffpressure', 'setapneatv'],
        'no_airway': 'No Artificial Airway',
        'emergency_source': 'Emergency Department',
    }) }}
{% endmacro %}

{% macro in_oasis_window(minutes) -%}
    {{ minutes }} > 0 and {{ minutes }} <= {{ icu_concepts.minutes_in_first_day() }}
{%- endmacro %}
