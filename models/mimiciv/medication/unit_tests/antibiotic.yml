unit_tests:
  - name: antibiotic_keeps_systemic_orders_and_finds_their_stay
    model: antibiotic
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('drug_names'), format: sql, fixture: whole_seed}
      - input: ref('stg_icustays')
        rows:
          - {hadm_id: 1, stay_id: 10, intime: "2150-01-01 12:00:00", outtime: "2150-01-02 12:00:00"}
      - input: ref('stg_prescriptions')
        rows:
          # A stay includes its entry but not its exit, and belongs to one admission.
          - {subject_id: 1, hadm_id: 1, drug: Cefepime, route: IV, drug_type: MAIN, starttime: "2150-01-01 11:59:00"}
          - {subject_id: 2, hadm_id: 1, drug: Cefepime, route: IV, drug_type: MAIN, starttime: "2150-01-01 12:00:00"}
          - {subject_id: 3, hadm_id: 1, drug: Cefepime, route: IV, drug_type: MAIN, starttime: "2150-01-02 11:59:00"}
          - {subject_id: 4, hadm_id: 1, drug: Cefepime, route: IV, drug_type: MAIN, starttime: "2150-01-02 12:00:00"}
          - {subject_id: 5, hadm_id: 2, drug: Cefepime, route: IV, drug_type: MAIN, starttime: "2150-01-01 12:00:00"}
          # Two fragments in any letter case give one row; a repeated order gives two.
          - {subject_id: 6, drug: PIPERACILLIN-Tazobactam, route: IV, drug_type: MAIN}
          - {subject_id: 6, drug: PIPERACILLIN-Tazobactam, route: IV, drug_type: MAIN}
          # BASE counts only where the same drug and route also have another type.
          - {subject_id: 7, drug: Cefepime, route: IV, drug_type: BASE}
          - {subject_id: 8, drug: Cefepime, route: IM, drug_type: BASE}
          # Route codes are excluded only in upper case.
          - {subject_id: 9, drug: Gentamicin, route: ou, drug_type: MAIN}
          - {subject_id: 10, drug: Gentamicin, route: AD, drug_type: MAIN}
          - {subject_id: 10, drug: Gentamicin, route: AS, drug_type: MAIN}
          - {subject_id: 10, drug: Gentamicin, route: AU, drug_type: MAIN}
          - {subject_id: 10, drug: Gentamicin, route: OD, drug_type: MAIN}
          - {subject_id: 10, drug: Gentamicin, route: OS, drug_type: MAIN}
          - {subject_id: 10, drug: Gentamicin, route: OU, drug_type: MAIN}
          - {subject_id: 10, drug: Gentamicin, route: TP, drug_type: MAIN}
          # Eyes, ears, no route, excluded forms and unlisted drugs give no row.
          - {subject_id: 11, drug: Gentamicin, route: BOTH EYES, drug_type: MAIN}
          - {subject_id: 11, drug: Gentamicin, route: Left Ear, drug_type: MAIN}
          - {subject_id: 11, drug: Gentamicin, drug_type: MAIN}
          - {subject_id: 12, drug: Gentamicin Cream, route: IV, drug_type: MAIN}
          - {subject_id: 12, drug: Metronidazole GEL, route: IV, drug_type: MAIN}
          - {subject_id: 12, drug: Erythromycin Ophth Oint, route: IV, drug_type: MAIN}
          - {subject_id: 12, drug: Meropenem Desensitization, route: IV, drug_type: MAIN}
          - {subject_id: 13, drug: Ertapenem, route: IV, drug_type: MAIN}
    expect:
      rows:
        - {subject_id: 1, stay_id: null}
        - {subject_id: 2, stay_id: 10}
        - {subject_id: 3, stay_id: 10}
        - {subject_id: 4, stay_id: null}
        - {subject_id: 5, stay_id: null}
        - {subject_id: 6, stay_id: null}
        - {subject_id: 6, stay_id: null}
        - {subject_id: 7, stay_id: null}
        - {subject_id: 9, stay_id: null}
