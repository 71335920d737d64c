unit_tests:
  # By default an untestable assessment has no total.
  - name: gcs_totals_skip_an_untestable_assessment
    model: gcs_totals
    given:
      - input: ref('gcs_assessments')
        format: csv
        rows: |
          stay_id,charttime,eyes,motor,total,is_untestable
          1,2150-01-01 07:30:00,3,6,14,false
          1,2150-01-01 08:00:00,4,6,15,false
          1,2150-01-01 11:30:00,1,1,,true
    expect:
      format: csv
      rows: |
        charttime,gcs
        2150-01-01 07:30:00,14
        2150-01-01 08:00:00,15
        2150-01-01 11:30:00,
