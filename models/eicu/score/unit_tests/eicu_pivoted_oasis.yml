unit_tests:
  # Each column walks up through both ends of its bands, which `oasis` shares. Stay 4 has a GCS, heart rate and urine
  # output between two bands. These, like missing values, give NULL and add nothing.
  - name: eicu_pivoted_oasis_scores_each_band
    model: eicu_pivoted_oasis
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_oasis_inputs')
        format: csv
        rows: |
          patientunitstayid,preiculos,age,examined_gcs,positive_urine,mechvent,electivesurgery
          1,-5,23,7,670,1,0
          2,10,24,8,671,0,1
          3,11,53,13,1426.99,0,1
          4,296,54,13.5,1426.995,0,1
          5,297,77,14,1427,0,1
          6,1440,78,15,2543.99,0,1
          7,1441,89,,2544,0,1
          8,18708,91,,6896,0,1
          9,18709,,,6897,0,1
          10,,,,,0,1
          11,,,,,0,1
      - input: ref('eicu_pivoted_vital')
        format: csv
        rows: |
          patientunitstayid,chartoffset,heartrate,ibp_mean,respiratoryrate,temperature
          1,60,32,20.64,0,33.21
          2,60,33,20.65,5,33.22
          3,60,88,50.99,6,35.93
          4,60,88.5,51,12,35.94
          5,60,89,61.32,13,36.39
          6,60,106,61.33,22,36.4
          7,60,107,143.44,23,36.88
          8,60,125,143.45,30,36.89
          9,60,126,,31,39.88
          10,60,,,44,39.89
          11,60,,,45,
    expect:
      format: csv
      rows: |
        patientunitstayid,pre_icu_los_oasis,age_oasis,gcs_oasis,heartrate_oasis,map_oasis,respiratoryrate_oasis,temperature_oasis,urineoutput_oasis,vent_oasis,electivesurgery_oasis,oasis
        1,5,0,10,4,4,10,3,10,9,6,61
        2,5,3,4,0,3,10,4,5,0,0,34
        3,3,3,4,0,3,1,4,5,0,0,23
        4,3,6,,,2,1,2,,0,0,14
        5,0,6,3,1,2,0,2,1,0,0,15
        6,0,9,0,1,0,0,0,1,0,0,11
        7,2,9,,3,0,1,0,0,0,0,15
        8,2,7,,3,3,1,2,0,0,0,18
        9,1,,,6,,6,2,8,0,0,23
        10,,,,,,6,6,,0,0,12
        11,,,,,,9,,,0,0,9

  # 1: the examination's GCS, positive urine and invasive pressure go first; minutes 1 and 1440 count.
  # 2: the fallbacks; minutes 0 and 1441 do not count. 3: the first band met wins, not the one with most points.
  - name: eicu_pivoted_oasis_chooses_its_inputs
    model: eicu_pivoted_oasis
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_oasis_inputs')
        format: csv
        rows: |
          patientunitstayid,nursing_gcs,examined_gcs,net_urine,positive_urine,apache_urine
          1,7,14,600,700,3000
          2,7,,0,,3000
          3,,,,,
      - input: ref('eicu_pivoted_vital')
        format: csv
        rows: |
          patientunitstayid,chartoffset,heartrate,ibp_mean,nibp_mean,respiratoryrate,temperature
          1,1,130,70,40,,
          1,1440,,,,25,
          2,0,130,,,,
          2,60,,,40,,
          2,1441,,,,25,
          3,10,30,70,,15,36
          3,20,130,150,,50,40
    expect:
      format: csv
      rows: |
        patientunitstayid,gcs_oasis,urineoutput_oasis,heartrate_oasis,map_oasis,respiratoryrate_oasis,temperature_oasis
        1,3,5,6,0,1,
        2,10,0,,3,,
        3,,,4,0,0,2
