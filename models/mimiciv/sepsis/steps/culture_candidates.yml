models:
  - name: culture_candidates
    description: Each antibiotic order with all of the patient's cultures in the windows before and after it.
    config:
      meta:
        grain: antibiotic order, culture and side
        options: [culture_after_hours, culture_before_hours, simultaneous_culture]
        key: [subject_id, micro_specimen_id, ab_id, side]
        stated:
          hours_in_day: ceil(option('culture_before_hours') / <n>)
        row_count:
          at_most: >-
            @antibiotic_orders inner join (select subject_id from @cultures union all select subject_id from @cultures
            where charttime is null) as sides using (subject_id)
        must:
          a timed culture is on its own side: >-
            case when side = 'before' then hours_after_order < 0 when $simultaneous_culture = 'paired' then
            hours_after_order >= 0 else hours_after_order > 0 end
    data_tests: [checks]
