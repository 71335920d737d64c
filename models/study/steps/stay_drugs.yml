models:
  - name: stay_drugs
    description: >-
      Each dose, infusion and order, on the clock of every stay that it goes to, or once if it goes to none.
    config:
      meta:
        grain: source row, drug and stay
        key: []
        no_key: The same dose can be given twice in one minute.
        row_count:
          at_least: "@drug_entries where rejection is null"
    data_tests: [checks]
unit_tests:
  # The span is from hour -6 to 12, and the ICU from 0 to 6. The ward charts its doses, so orders are cut to the ICU.
  # Each row's dose is its number.
  - name: stay_drugs_keep_to_the_span_and_prefer_doses_given
    model: stay_drugs
    given:
      - input: ref('study_bounds')
        format: csv
        rows: |
          source,stay_id,intime,outtime,span_start,span_end
          mimic-iv,1,2150-01-10 06:00:00,2150-01-10 12:00:00,2150-01-10 00:00:00,2150-01-10 18:00:00
      - {input: ref('study_drug_links'), rows: [{filed_under: 9, stay_id: 1, minutes: 0}]}
      - {input: ref('study_drug_feeds'), rows: [{stay_id: 1, doses_charted: 0, ward_doses_charted: 1}]}
      - {input: ref('clif_study_drug_links'), rows: []}
      - {input: ref('eicu_study_drug_links'), rows: []}
      - {input: ref('clif_study_drug_feeds'), rows: []}
      - {input: ref('eicu_study_drug_feeds'), rows: []}
      - input: ref('drug_entries')
        format: csv
        rows: |
          source,filed_under,dose,drug,evidence,route,starttime,endtime
          mimic-iv,9,1,morphine,administration,iv,2150-01-09 23:59:00,2150-01-09 23:59:00
          mimic-iv,9,2,morphine,administration,iv,2150-01-10 00:00:00,2150-01-10 00:00:00
          mimic-iv,9,3,morphine,administration,iv,2150-01-10 18:00:00,2150-01-10 18:00:00
          mimic-iv,9,4,morphine,administration,iv,2150-01-10 18:01:00,2150-01-10 18:01:00
          mimic-iv,9,5,morphine,order,iv,2150-01-10 00:00:00,2150-01-10 18:00:00
          mimic-iv,9,6,morphine,order,iv,2150-01-10 03:00:00,2150-01-10 06:00:00
          mimic-iv,9,7,morphine,order,iv,2150-01-10 12:00:00,2150-01-10 15:00:00
          mimic-iv,9,8,heparin,infusion,iv,2150-01-10 08:00:00,2150-01-10 09:00:00
          mimic-iv,9,9,heparin,order,iv,2150-01-10 06:00:00,2150-01-10 07:30:00
          mimic-iv,9,10,heparin,order,iv,2150-01-10 06:00:00,2150-01-10 08:00:00
          mimic-iv,9,11,heparin,order,iv,2150-01-10 09:00:00,
          mimic-iv,9,12,heparin,order,iv,2150-01-10 09:30:00,
          mimic-iv,9,13,heparin,order,sc,2150-01-10 08:00:00,2150-01-10 09:00:00
    expect:
      format: csv
      rows: |
        dose,start_hour,end_hour,rejection
        1,,,outside the admission of any ICU stay
        2,-6,-6,
        3,12,12,
        4,,,outside the admission of any ICU stay
        5,0,6,
        6,0,0,order where doses are charted
        7,6,6,order where doses are charted
        8,2,3,
        9,0,1.5,
        10,0,2,order that overlaps a dose given
        11,3,,order that overlaps a dose given
        12,3.5,,
        13,2,3,
