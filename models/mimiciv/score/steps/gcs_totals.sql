-- The GCS total of each assessment, for qSOFA and APACHE II. An incomplete assessment has none, and by default neither
-- has one whose verbal response a tube made untestable.
select
    stay_id,
    charttime,
    {% if option('gcs_untestable') == 'verbal_1' %}
    case when is_untestable then eyes + 1 + motor else total end as gcs
    {% elif option('gcs_untestable') == 'normal' %}
    case when is_untestable then 15 else total end as gcs
    {% else %}
    total as gcs
    {% endif %}
from {{ ref('gcs_assessments') }}
