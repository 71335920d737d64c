{#
    The nearest of the `names` for which `name` could be a slip: the same words in any order, letter case and punctuation,
    or with one letter added, dropped, changed or swapped. Names of ten letters or more allow two such edits.
#}
{% macro near_misses(name, names) %}
    {% set words = modules.re.findall('[^\\W_]+', name | lower) %}
    {% set letters, by_edits = words | join, [[], [], []] %}
    {% for known in names %}
        {% set wanted = known.replace('_', '') %}
        {% set most = 2 if wanted | length >= 10 else 1 %}
        {% if letters == wanted or words | sort == known.split('_') | sort %}
            {% do by_edits[0].append(known) %}
        {# Counting edits is slow, and these two tests leave few names to count them for. #}
        {% elif (letters | length - wanted | length) | abs <= most and letters | reject('in', wanted) | list | length <= most %}
            {% set edits = icu_concepts.edits_between(letters, wanted, most) %}
            {% do by_edits[edits].append(known) if edits %}
        {% endif %}
    {% endfor %}
    {{ return(by_edits[0] or by_edits[1] or by_edits[2]) }}
{% endmacro %}

{# How many edits turn one text into another that differs from it; none if more than `most`. #}
{% macro edits_between(text, other, most) %}
    {% set pairs = [[(text, other)]] %}
    {% for edits in range(1, most + 1) %}
        {% do pairs.append([]) %}
        {% for left, right in pairs[edits - 1] %}
            {% set same = modules.re.match('(.*).*/\\1', left ~ '/' ~ right)[1] | length %}
            {% set a, b = left[same:], right[same:] %}
            {% do pairs[edits].extend([(a[1:], b), (a, b[1:]), (a[1:], b[1:]), (a[:2][::-1] ~ a[2:], b)]) %}
        {% endfor %}
        {% for left, right in pairs[edits] if left == right %}{{ return(edits) }}{% endfor %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}
