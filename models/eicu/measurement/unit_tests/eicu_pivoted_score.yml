unit_tests:
  # By minute. 1: both sources are averaged. 2: words become points, and are averaged with numbers.
  # 3, 4: the two flags. 5: an unlisted word or number makes no row. 6: nor does the wrong category.
  - name: eicu_pivoted_score_reads_the_gcs
    model: eicu_pivoted_score
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_score_words'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          chartoffset,entryoffset,category,label,name,value,valuenum
          1,0,Scores,Glasgow coma score,GCS Total,12,12
          1,0,Other Vital Signs and Infusions,Score (Glasgow Coma Scale),Value,11,11
          2,0,Scores,Glasgow coma score,Motor,5,5
          2,0,Other Vital Signs and Infusions,Best Motor Response,Value,Withdraws,
          2,0,Other Vital Signs and Infusions,Best Verbal Response,Value,None,
          2,0,Other Vital Signs and Infusions,Best Eye Response,Any,3-->(E3) to speech,
          3,0,Scores,Glasgow coma score,GCS Total,Unable to score due to medication,
          4,0,Other Vital Signs and Infusions,Best Verbal Response,Value,Trached or intubated,
          5,0,Other Vital Signs and Infusions,Best Eye Response,Value,5,5
          5,0,Other Vital Signs and Infusions,Best Motor Response,Value,Asleep,
          6,0,Other Vital Signs and Infusions,Glasgow coma score,GCS Total,15,15
    expect:
      format: csv
      rows: |
        chartoffset,gcs,gcs_motor,gcs_verbal,gcs_eyes,gcs_unable,gcs_intub
        1,11.5,,,,,
        2,,4.5,1,3,,
        3,,,,,1,
        4,,,,,,1

  # By minute. 1: every column. 2, 3: delirium as a no and as a number. 4: N/A, or fall risk as a number, makes no
  # row.
  - name: eicu_pivoted_score_reads_the_other_scales
    model: eicu_pivoted_score
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_score_words'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          chartoffset,entryoffset,category,label,name,value,valuenum
          1,0,Scores,Fall Risk,Fall Risk,High,
          1,0,Scores,Delirium Scale/Score,Delirium Scale,CAM-ICU,
          1,0,Scores,Delirium Scale/Score,Delirium Score,YES,
          1,0,Scores,Sedation Scale/Score/Goal,Sedation Scale,RASS,
          1,0,Scores,Sedation Scale/Score/Goal,Sedation Score,-3,-3
          1,0,Scores,Sedation Scale/Score/Goal,Sedation Goal,-1,-1
          1,0,Scores,Pain Score/Goal,Pain Score,7,7
          1,0,Scores,Pain Score/Goal,Pain Goal,2,2
          2,0,Scores,Fall Risk,Fall Risk,Low,
          2,0,Scores,Delirium Scale/Score,Delirium Score,No,
          3,0,Scores,Fall Risk,Fall Risk,Medium,
          3,0,Scores,Delirium Scale/Score,Delirium Score,4,4
          4,0,Scores,Delirium Scale/Score,Delirium Score,N/A,
          4,0,Scores,Fall Risk,Fall Risk,2,2
    expect:
      format: csv
      rows: |
        chartoffset,fall_risk,delirium_scale,delirium_score,sedation_scale,sedation_score,sedation_goal,pain_score,pain_goal
        1,3,CAM-ICU,1,RASS,-3,-1,7,2
        2,1,,0,,,,,
        3,2,,4,,,,,
