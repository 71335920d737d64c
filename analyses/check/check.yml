# The queries of `icu-concepts check`. They are written in MIMIC-IV's names, and the command runs each on every database
# and concept. Compiled by dbt, each gives the example that its first lines name. Their counts are not yet hidden.
analyses:
  - name: check_stays
    description: The number of ICU stays.
    config:
      meta:
        # What only some databases are asked. The command gives each its own tables and ids for the queries' names.
        databases:
          mimic-iv: {}
          eicu:
            has_many_hospitals: true
            has_apache_flags: true
          clif:
            has_many_hospitals: true
            may_lack_tables: true
        # A row is tied to stays by the first of these that its table has.
        ids: {stay_id: stay, hadm_id: admission, subject_id: patient}

  - name: check_coverage
    description: The stays that a concept covers. Every concept is asked.
    config:
      meta:
        # What must be known, of a concept that has a row with values even where nothing was assessed.
        measures:
          delirium_daily: nullif(status, 'not_assessed')
          delirium_free_days: free_days_14

  - name: check_prevalence
    description: The stays that meet a condition.
    config:
      meta:
        # A published figure has `low` and `high` in percent, and the `database` if it holds for only one.
        conditions:
          - {name: Death in hospital, concept: outcomes, condition: hospital_mortality = 1}
          - {name: Sepsis-3, concept: study_stays, condition: sepsis3 = 1}
          - {name: Septic shock, concept: study_stays, condition: septic_shock = 1}
          - {name: Kidney injury in the ICU, concept: study_stays, condition: aki_stage > 0}
          - {name: Chronic dialysis, concept: study_stays, condition: chronic_dialysis = 1}
          - {name: Invasive ventilation, concept: study_stays, condition: invasive_ventilation = 1}
          - {name: Vasopressor, concept: study_stays, condition: vasopressor = 1}
          - {name: Adult Sepsis Event in the admission, concept: study_stays, condition: adult_sepsis_event = 1}
          - {name: Delirium, concept: study_stays, condition: delirium = 1}
          - {name: Reintubation within 48 hours, concept: study_stays, condition: reintubated_48h = 1}
          - {name: "Oxygenation criteria of ARDS, Berlin (no diagnosis)", concept: study_stays, condition: ards_oxygenation_berlin = 1}
          - {name: "Oxygenation criteria of ARDS, global (no diagnosis)", concept: study_stays, condition: ards_oxygenation_global = 1}
          - {name: Tidal volume above 8 mL/kg on the first day, concept: study_stays, condition: tidal_volume_per_kg > 8}
          - name: No respiration score in first-day SOFA
            concept: first_day_sofa
            condition: respiration is null
            published:
              database: mimic-iv
              low: 61
              high: 61
              source: &review the M4 project's review notes, for MIMIC-IV 3.1 under an earlier release of mimic-code
          - name: No liver score in first-day SOFA
            concept: first_day_sofa
            condition: liver is null
            published: {database: mimic-iv, low: 47, high: 47, source: *review}

  - name: check_mortality
    description: Hospital mortality by level. Every concept that declares a `level` is asked.
    config:
      meta:
        no_scores: [septic_shock]
        # Further columns, of which the highest is the worst.
        also:
          first_day_sofa: [respiration, coagulation, liver, cardiovascular, cns, renal]
          study_stays: [aki_stage]

  - name: check_rejections
    description: The rejected source rows.

  - name: check_feeds
    description: The hospitals without a feed.
    config:
      meta:
        # The columns of study.stays that flag a feed, and the feed's name within them.
        flags: hospital_(?:charts|reports|feeds|records|lists)_(\w+)

  - name: check_ventilation
    description: eICU's first-day ventilation against APACHE's flags.
