models:
  - name: ventilation_procedures
    description: Each recorded procedure of ventilation. One that was left open ends at its last extubation.
    config:
      meta:
        grain: procedure of ventilation
        key: []
        no_key: A procedure can be recorded twice.
        row_count:
          equals: >-
            @stg_procedureevents where itemid in (select itemid from @procedure_items where concept in
            ('invasive_ventilation', 'noninvasive_ventilation'))
        stated:
          before_exit_hours: ventilated.endtime >= stays.outtime - interval '<n>' hour
    data_tests: [checks]
