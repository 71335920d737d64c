unit_tests:
  # By minute. 1 to 8: each way to match. 9 to 11: a Foley label with an excluded fragment, even inside a word. 12: a
  # count. 13: no urine. 14: not an output.
  - name: eicu_urine_entries_follow_the_labels
    model: eicu_urine_entries
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_urine_labels'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_intakeoutput')
        format: csv
        rows: |
          intakeoutputoffset,cellpath,cellvaluenumeric
          1,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Urine,10
          2,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Urine Output (mL)-Urethral,10
          3,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Urinary Catheter Output: 16 Fr,10
          4,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Output (mL)-External Urethral,10
          5,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|FOLEY cath,10
          6,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Straight  Cath,10
          7,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|incontinent urine,10
          8,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Voided Amount,10
          9,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Foley PACU,10
          10,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|foley before bath,10
          11,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Foley irrigation,10
          12,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Urine Count,10
          13,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Stool,10
          14,flowsheet|Flowsheet Cell Labels|I&O|Intake (ml)|Urine,10
    expect:
      format: csv
      rows: |
        chartoffset,kind
        1,volume
        2,volume
        3,volume
        4,volume
        5,volume
        6,volume
        7,unmeasured
        8,missed_volume
        12,missed_unmeasured
