-- The early form of this table has a volume. Version 3.0 has a value, which may be a count of occurrences instead.
select
    hospitalization_id,
    recorded_dttm,
    {{ category_of('output_group') }} as output_group,
    case
        when output_unit is null then output_volume
        when {{ unit_of('output_unit') }} in ('ml', 'mls', 'cc', 'milliliter', 'milliliters')
            then coalesce(output_value, output_volume)
    end as volume_ml,
    case when {{ unit_of('output_unit') }} = 'occurrences' then output_value end as occurrences
from {{ read_source('clif', 'clif_output') }} as source_rows
