# The columns that concepts use, with the types that they are read as.
sources:
  - name: mimiciv_hosp
    schema: "{{ var('mimiciv_hosp_schema', 'mimiciv_hosp') }}"
    description: The hospital module of MIMIC-IV (Johnson et al., Sci Data 2023;10:1).
    config:
      meta:
        dataset: mimic-iv
        folder: hosp/
        # A converter takes a column of nothing but F for booleans.
        words_as_booleans: {gender: {F: false}}
        # Free text, in which a run of NA can be real.
        may_hold_na: [value, field_value, comments]
    # Rows that agree in these columns are repeats only if they also agree in those of `told_apart_by`. In a copy that
    # lacks those, `alike_percent` of the rows may look repeated: well above the demo's share.
    tables:
      - name: patients
        columns:
          - {name: subject_id, data_type: integer}
          - {name: gender, data_type: varchar}
          - {name: anchor_age, data_type: smallint}
          - {name: anchor_year, data_type: smallint}
          - {name: dod, data_type: date}
      - name: admissions
        columns:
          - {name: subject_id, data_type: integer}
          - {name: hadm_id, data_type: integer}
          - {name: admittime, data_type: timestamp}
          - {name: dischtime, data_type: timestamp}
          - {name: deathtime, data_type: timestamp}
          - {name: admission_type, data_type: varchar}
          - {name: discharge_location, data_type: varchar}
          - {name: race, data_type: varchar}
          - {name: hospital_expire_flag, data_type: smallint}
          - {name: insurance, data_type: varchar}
          - {name: marital_status, data_type: varchar}
          - {name: edregtime, data_type: timestamp}
      - name: diagnoses_icd
        columns:
          - {name: hadm_id, data_type: integer}
          - {name: icd_code, data_type: varchar}
          - {name: icd_version, data_type: smallint}
          - {name: seq_num, data_type: integer}
      - name: labevents
        config:
          meta: {told_apart_by: [labevent_id], alike_percent: 1}
        columns:
          - {name: subject_id, data_type: integer}
          - {name: hadm_id, data_type: integer}
          - {name: specimen_id, data_type: integer}
          - {name: itemid, data_type: integer}
          - {name: charttime, data_type: timestamp}
          - {name: storetime, data_type: timestamp}
          - {name: value, data_type: varchar}
          - {name: valuenum, data_type: double}
          - {name: comments, data_type: varchar}
      - name: microbiologyevents
        config:
          meta: {told_apart_by: [microevent_id], alike_percent: 60}
        columns:
          - {name: subject_id, data_type: integer}
          - {name: hadm_id, data_type: integer}
          - {name: micro_specimen_id, data_type: integer}
          - {name: chartdate, data_type: timestamp}
          - {name: charttime, data_type: timestamp}
          - {name: spec_type_desc, data_type: varchar}
          - {name: org_itemid, data_type: integer}
          - {name: org_name, data_type: varchar}
          - {name: spec_itemid, data_type: integer}
          - {name: test_itemid, data_type: integer}
      - name: prescriptions
        config:
          meta:
            told_apart_by: [poe_id, formulary_drug_cd, ndc, prod_strength]
            alike_percent: 1
            plain_numbers_as_text: [dose_val_rx]
        columns:
          - {name: subject_id, data_type: integer}
          - {name: hadm_id, data_type: integer}
          - {name: starttime, data_type: timestamp}
          - {name: stoptime, data_type: timestamp}
          - {name: drug_type, data_type: varchar}
          - {name: drug, data_type: varchar}
          - {name: route, data_type: varchar}
          - {name: pharmacy_id, data_type: integer}
          - {name: dose_val_rx, data_type: varchar}
          - {name: dose_unit_rx, data_type: varchar}
      - name: poe
        columns:
          - {name: poe_id, data_type: varchar}
          - {name: subject_id, data_type: integer}
          - {name: hadm_id, data_type: integer}
          - {name: ordertime, data_type: timestamp}
          - {name: order_type, data_type: varchar}
          - {name: order_subtype, data_type: varchar}
          - {name: transaction_type, data_type: varchar}
      - name: poe_detail
        config:
          meta: {told_apart_by: [field_name], alike_percent: 1}
        columns:
          - {name: poe_id, data_type: varchar}
          - {name: field_value, data_type: varchar}
      - name: services
        config:
          meta: {told_apart_by: [prev_service]}
        columns:
          - {name: hadm_id, data_type: integer}
          - {name: transfertime, data_type: timestamp}
          - {name: curr_service, data_type: varchar}
      # An `optional` table that is absent is read as one without rows.
      - name: emar
        config:
          meta: {optional: true}
        columns:
          - {name: subject_id, data_type: integer}
          - {name: hadm_id, data_type: integer}
          - {name: emar_id, data_type: varchar}
          - {name: pharmacy_id, data_type: integer}
          - {name: charttime, data_type: timestamp}
          - {name: storetime, data_type: timestamp}
          - {name: medication, data_type: varchar}
          - {name: event_txt, data_type: varchar}
      - name: emar_detail
        config:
          meta: {optional: true, numbers_as_text: [parent_field_ordinal], plain_numbers_as_text: [dose_given]}
        columns:
          - {name: emar_id, data_type: varchar}
          - {name: parent_field_ordinal, data_type: varchar}
          - {name: dose_given, data_type: varchar}
          - {name: dose_given_unit, data_type: varchar}
          - {name: route, data_type: varchar}
      - name: pharmacy
        config:
          meta: {optional: true}
        columns:
          - {name: pharmacy_id, data_type: integer}
          - {name: frequency, data_type: varchar}
      - name: omr
        config:
          meta: {optional: true, plain_numbers_as_text: [result_value]}
        columns:
          - {name: subject_id, data_type: integer}
          - {name: chartdate, data_type: date}
          - {name: seq_num, data_type: integer}
          - {name: result_name, data_type: varchar}
          - {name: result_value, data_type: varchar}
      - name: d_icd_diagnoses
        config:
          meta: {optional: true}
        columns:
          - {name: icd_code, data_type: varchar}
          - {name: icd_version, data_type: smallint}
          - {name: long_title, data_type: varchar}
  - name: mimiciv_icu
    schema: "{{ var('mimiciv_icu_schema', 'mimiciv_icu') }}"
    description: The intensive care module of MIMIC-IV (Johnson et al., Sci Data 2023;10:1).
    config:
      meta: {dataset: mimic-iv, folder: icu/, may_hold_na: [value]}
    tables:
      - name: icustays
        columns:
          - {name: subject_id, data_type: integer}
          - {name: hadm_id, data_type: integer}
          - {name: stay_id, data_type: integer}
          - {name: intime, data_type: timestamp}
          - {name: outtime, data_type: timestamp}
          - {name: first_careunit, data_type: varchar}
      - name: chartevents
        config:
          meta: {told_apart_by: [caregiver_id, valueuom, warning], alike_percent: 1}
        columns:
          - {name: subject_id, data_type: integer}
          - {name: hadm_id, data_type: integer}
          - {name: stay_id, data_type: integer}
          - {name: charttime, data_type: timestamp}
          - {name: storetime, data_type: timestamp}
          - {name: itemid, data_type: integer}
          - {name: value, data_type: varchar}
          - {name: valuenum, data_type: double}
      - name: inputevents
        config:
          meta: {told_apart_by: [caregiver_id, totalamount, originalamount, originalrate]}
        columns:
          - {name: stay_id, data_type: integer}
          - {name: starttime, data_type: timestamp}
          - {name: endtime, data_type: timestamp}
          - {name: storetime, data_type: timestamp}
          - {name: itemid, data_type: integer}
          - {name: amount, data_type: double}
          - {name: rate, data_type: double}
          - {name: rateuom, data_type: varchar}
          - {name: orderid, data_type: integer}
          - {name: linkorderid, data_type: integer}
          - {name: patientweight, data_type: double}
          - {name: amountuom, data_type: varchar}
          - {name: ordercategoryname, data_type: varchar}
          - {name: statusdescription, data_type: varchar}
      - name: outputevents
        config:
          meta: {told_apart_by: [caregiver_id, valueuom]}
        columns:
          - {name: stay_id, data_type: integer}
          - {name: charttime, data_type: timestamp}
          - {name: storetime, data_type: timestamp}
          - {name: itemid, data_type: integer}
          - {name: value, data_type: double}
      - name: d_items
        columns:
          - {name: itemid, data_type: integer}
          - {name: label, data_type: varchar}
      - name: procedureevents
        config:
          meta: {told_apart_by: [caregiver_id, orderid, linkorderid], alike_percent: 5}
        columns:
          - {name: stay_id, data_type: integer}
          - {name: starttime, data_type: timestamp}
          - {name: endtime, data_type: timestamp}
          - {name: storetime, data_type: timestamp}
          - {name: itemid, data_type: integer}
          - {name: value, data_type: double}
          - {name: location, data_type: varchar}
