{# Refuses labevents if its dictionary, where there is one, does not give our item ids the tests that the seed names. #}
{% macro check_lab_items(table) %}
    {% set dictionary = icu_concepts.lab_dictionary(table) if table.name == 'labevents' else none %}
    {% if dictionary is none %}{{ return('') }}{% endif %}
    {% set ours = {} %}
    {% for itemid, label in run_query('select distinct itemid, label from ' ~ ref('lab_items') ~ ' where label is not null order by itemid') %}
        {% do ours.update({itemid | int: {'label': label, 'name': icu_concepts.test_name(label)}}) %}
    {% endfor %}
    {% set names, our_names = dictionary.values() | list, ours.values() | map(attribute='name') | list %}

    {% set missing, changed, reworded = [], [], [] %}
    {% for itemid, item in ours.items() if dictionary.get(itemid) != item.name %}
        {% set found, shown = dictionary.get(itemid), itemid ~ ' (' ~ item.label ~ ')' %}
        {% if found is none %}
            {% do missing.append(shown) %}
        {# A release may reword a label. It then begins as before, and neither wording belongs to another item. #}
        {% elif found[:4] == item.name[:4] and item.name not in names and found not in our_names and names.count(found) == 1 %}
            {% do reworded.append(shown) %}
        {% else %}
            {% do changed.append(shown) %}
        {% endif %}
    {% endfor %}
    {% set place = 'd_labitems in ' ~ icu_concepts.input_of(table.config.meta.dataset) %}
    {% if missing or changed %}
        {% do icu_concepts.refuse(
            'The items of labevents seem renumbered, as some were in MIMIC-IV v3.0. Of our ' ~ ours | length ~ ', ' ~ place ~ ' ' ~ [
                'lacks ' ~ icu_concepts.first_few(missing, 3) if missing,
                'names another test for ' ~ icu_concepts.first_few(changed, 3) if changed,
            ] | select | join(', and ') ~ '. Use v2.2 or v3.1, with its whole d_labitems.'
        ) %}
    {% elif reworded %}
        {% do icu_concepts.say(
            'Warning: ' ~ place ~ ' has another wording for ' ~ icu_concepts.first_few(reworded, 3) ~ '. Check that the test is the same.'
        ) %}
    {% endif %}
{% endmacro %}

{# Each item's `test_name`, by id; none without d_labitems. No model reads that table, so it is no source of the project. #}
{% macro lab_dictionary(labevents) %}
    {% set table = dict(
        labevents, name='d_labitems', identifier='d_labitems', unique_id='d_labitems',
        columns={'itemid': {'data_type': 'integer'}, 'label': {'data_type': 'varchar'}}
    ) %}
    {% if not icu_concepts.can_consult(table) %}{{ return(none) }}{% endif %}
    {% if not icu_concepts.source_parts(table) | rejectattr('types.fluid') | list %}
        {% do table.columns.update(fluid={'data_type': 'varchar'}) %}
    {% endif %}
    {% set items = {} %}
    {% for row in run_query('select * from ' ~ adapter.dispatch('read_source', 'icu_concepts')(table) ~ ' as items') %}
        {% do items.update({row.itemid | int: icu_concepts.test_name(row.label, row.get('fluid'))}) %}
    {% endfor %}
    {{ return(items) }}
{% endmacro %}

{# A label without its case and punctuation. All our tests are of blood, and urine has many of the same labels. #}
{% macro test_name(label, fluid=none) %}
    {% set other_fluid = fluid ~ ':' if fluid and fluid | lower != 'blood' else '' %}
    {{ return(other_fluid ~ modules.re.sub('[^a-z0-9]', '', label | lower)) }}
{% endmacro %}
