-- Body weight as a step function, by the shared rule weight_durations.
select * from {{ ref('eicu_common_weight_durations') }}
