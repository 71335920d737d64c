# The columns that concepts use, with the types that they are read as. Every time is read as UTC, without a zone.
sources:
  - name: clif
    schema: "{{ var('clif_schema', 'clif') }}"
    description: A hospital's records in the Common Longitudinal ICU data Format, version 2.1 or 3.0 (clif-icu.com).
    config:
      meta:
        dataset: clif
        site_export: true
    tables:
      - name: clif_patient
        config:
          meta:
            optional_columns: [ethnicity_category]
            may_be_dates: [death_dttm]
        columns:
          - {name: patient_id, data_type: varchar}
          - {name: sex_category, data_type: varchar}
          - {name: race_category, data_type: varchar}
          - {name: ethnicity_category, data_type: varchar}
          - {name: death_dttm, data_type: timestamp}
      - name: clif_hospitalization
        config:
          meta:
            optional_columns: [admission_type_category]
        columns:
          - {name: patient_id, data_type: varchar}
          - {name: hospitalization_id, data_type: varchar}
          - {name: admission_dttm, data_type: timestamp}
          - {name: discharge_dttm, data_type: timestamp}
          - {name: age_at_admission, data_type: double}
          - {name: admission_type_category, data_type: varchar}
          - {name: discharge_category, data_type: varchar}
      - name: clif_adt
        config:
          meta:
            optional_columns: [hospital_id, location_type]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: hospital_id, data_type: varchar}
          - {name: in_dttm, data_type: timestamp}
          - {name: out_dttm, data_type: timestamp}
          - {name: location_category, data_type: varchar}
          - {name: location_type, data_type: varchar}
      - name: clif_vitals
        config:
          meta:
            optional: true
            cost_of_absence: no vital signs or weights, so no urine stage, and circulation rests on drugs
            told_apart_by: [vital_name, meas_site_name]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: recorded_dttm, data_type: timestamp}
          - {name: vital_category, data_type: varchar}
          - {name: vital_value, data_type: double}
      - name: clif_labs
        config:
          meta:
            optional: true
            cost_of_absence: >-
              no laboratory results, so SOFA's organs that need them are not measured, and there is no creatinine stage
            told_apart_by: [lab_name, lab_order_dttm]
            optional_columns: [lab_value, reference_unit, lab_specimen_category]
            any_type_as_text: [lab_value]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: lab_collect_dttm, data_type: timestamp}
          - {name: lab_result_dttm, data_type: timestamp}
          - {name: lab_category, data_type: varchar}
          - {name: lab_value, data_type: varchar}
          - {name: lab_value_numeric, data_type: double}
          - {name: reference_unit, data_type: varchar}
          - {name: lab_specimen_category, data_type: varchar}
      - name: clif_patient_assessments
        config:
          meta:
            optional: true
            cost_of_absence: no GCS or delirium, so SOFA's brain is not measured
            told_apart_by: [assessment_name, text_value]
            optional_columns: [categorical_value]
            any_type_as_text: [categorical_value]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: recorded_dttm, data_type: timestamp}
          - {name: assessment_category, data_type: varchar}
          - {name: numerical_value, data_type: double}
          - {name: categorical_value, data_type: varchar}
      - name: clif_respiratory_support
        config:
          meta:
            optional: true
            cost_of_absence: ventilation and PaO2/FiO2 are NULL
            told_apart_by: [device_name, mode_name]
            optional_columns: [tracheostomy, lpm_set, peep_set, peep_obs, tidal_volume_set, tidal_volume_obs,
              resp_rate_set, resp_rate_obs, pressure_support_set, plateau_pressure_obs, peak_inspiratory_pressure_obs,
              mean_airway_pressure_obs, minute_vent_obs]
            any_type_as_text: [tracheostomy]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: recorded_dttm, data_type: timestamp}
          - {name: device_category, data_type: varchar}
          - {name: mode_category, data_type: varchar}
          - {name: tracheostomy, data_type: varchar}
          - {name: fio2_set, data_type: double}
          - {name: lpm_set, data_type: double}
          - {name: peep_set, data_type: double}
          - {name: peep_obs, data_type: double}
          - {name: tidal_volume_set, data_type: double}
          - {name: tidal_volume_obs, data_type: double}
          - {name: resp_rate_set, data_type: double}
          - {name: resp_rate_obs, data_type: double}
          - {name: pressure_support_set, data_type: double}
          - {name: plateau_pressure_obs, data_type: double}
          - {name: peak_inspiratory_pressure_obs, data_type: double}
          - {name: mean_airway_pressure_obs, data_type: double}
          - {name: minute_vent_obs, data_type: double}
      - name: clif_medication_admin_continuous
        config:
          meta:
            optional: true
            cost_of_absence: vasopressors and their doses are NULL, and SOFA's circulation rests on pressure
            told_apart_by: [mar_action_name]
            optional_columns: [med_order_id, med_name, med_route_category, mar_action_category]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: med_order_id, data_type: varchar}
          - {name: admin_dttm, data_type: timestamp}
          - {name: med_name, data_type: varchar}
          - {name: med_category, data_type: varchar}
          - {name: med_dose, data_type: double}
          - {name: med_dose_unit, data_type: varchar}
          - {name: med_route_category, data_type: varchar}
          - {name: mar_action_category, data_type: varchar}
      - name: clif_medication_admin_intermittent
        config:
          meta:
            optional: true
            cost_of_absence: no suspected infection or sepsis, so sepsis3 and septic_shock are NULL in study.stays
            told_apart_by: [mar_action_name]
            optional_columns: [med_order_id, med_name, med_route_category, mar_action_category, med_group]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: med_order_id, data_type: varchar}
          - {name: admin_dttm, data_type: timestamp}
          - {name: med_name, data_type: varchar}
          - {name: med_category, data_type: varchar}
          - {name: med_dose, data_type: double}
          - {name: med_dose_unit, data_type: varchar}
          - {name: med_route_category, data_type: varchar}
          - {name: mar_action_category, data_type: varchar}
          - {name: med_group, data_type: varchar}
      - name: clif_microbiology_culture
        config:
          meta:
            optional: true
            cost_of_absence: no suspected infection or sepsis, so sepsis3 and septic_shock are NULL in study.stays
            told_apart_by: [organism_id, organism_name, fluid_name, order_dttm, result_dttm]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: collect_dttm, data_type: timestamp}
          - {name: fluid_category, data_type: varchar}
          - {name: method_category, data_type: varchar}
          - {name: organism_category, data_type: varchar}
      - name: clif_output
        config:
          meta:
            optional: true
            cost_of_absence: no urine rates, so kidney scores and stages rest on creatinine
            told_apart_by: [output_name, output_category]
            optional_columns: [output_volume, output_value, output_unit]
            needs_one_of: [[output_volume], [output_value, output_unit]]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: recorded_dttm, data_type: timestamp}
          - {name: output_group, data_type: varchar}
          - {name: output_volume, data_type: double}
          - {name: output_value, data_type: double}
          - {name: output_unit, data_type: varchar}
      - name: clif_input
        config:
          meta:
            optional: true
            cost_of_absence: bladder irrigant is not subtracted from urine
            told_apart_by: [input_name]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: recorded_dttm, data_type: timestamp}
          - {name: input_category, data_type: varchar}
          - {name: input_volume, data_type: double}
      - name: clif_crrt_therapy
        config:
          meta:
            optional: true
            cost_of_absence: continuous dialysis is not seen, and gives no kidney stage
            told_apart_by: [crrt_mode_name, blood_flow_rate, ultrafiltration_out]
            optional_columns: [crrt_mode_category]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: recorded_dttm, data_type: timestamp}
          - {name: crrt_mode_category, data_type: varchar}
      - name: clif_intermittent_dialysis
        config:
          meta:
            optional: true
            cost_of_absence: intermittent dialysis is not seen, and gives no kidney stage
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: recorded_dttm, data_type: timestamp}
      - name: clif_code_status
        config:
          meta:
            optional: true
            cost_of_absence: an extubation for comfort care is not told from any other
            told_apart_by: [code_status_name]
        columns:
          - {name: patient_id, data_type: varchar}
          - {name: start_dttm, data_type: timestamp}
          - {name: code_status_category, data_type: varchar}
      - name: clif_hospital_diagnosis
        config:
          meta:
            optional: true
            cost_of_absence: Charlson's index is NULL, and chronic kidney disease is unknown
            optional_columns: [diagnosis_primary, poa_present]
            any_type_as_text: [diagnosis_primary, poa_present]
        columns:
          - {name: hospitalization_id, data_type: varchar}
          - {name: diagnosis_code, data_type: varchar}
          - {name: diagnosis_code_format, data_type: varchar}
          - {name: diagnosis_primary, data_type: varchar}
          - {name: poa_present, data_type: varchar}
