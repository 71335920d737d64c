# Written by `make generate` from models/mimiciv/firstday/first_day_sofa.yml. Edit that, not this.
models:
- name: clif_first_day_sofa
  description: 'The Sequential Organ Failure Assessment, from the worst values from 6 hours before ICU entry to 24 hours after
    it (urine: from entry, scaled to 24 hours if at least 6 are covered). An organ without data is NULL. A drug at an unknown
    dose earns its lowest tier, and a rate within 1% of a limit counts as set to it.'
  config:
    alias: first_day_sofa
    tags: []
    meta:
      level:
        highest: sofa
      grain: ICU stay
      key:
      - stay_id
      must:
        organs score 0 to 4: respiration between 0 and 4 and coagulation between 0 and 4 and liver between 0 and 4 and cardiovascular
          between 0 and 4 and cns between 0 and 4 and renal between 0 and 4
        the total is the sum of the organs: sofa is not distinct from coalesce(respiration, 0) + coalesce(coagulation, 0)
          + coalesce(liver, 0) + coalesce(cardiovascular, 0) + coalesce(cns, 0) + coalesce(renal, 0)
      methods: The Sequential Organ Failure Assessment (SOFA) from the worst values between {first_days.hours_before} hours
        before ICU entry and {first_days.hours_after} hours after it, with urine counted from entry. An organ without data
        added no points. {gcs_intubated}. {respiration_without_gas}.
      citations:
      - Vincent et al., Intensive Care Med 1996;22:707
      - Rice et al., Chest 2007;132:410 (respiration_without_gas=spo2_ratio)
      - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - An organ without data counts as normal in the total, so read it with the `_measured` flags.
      - An infusion counts however briefly it runs, and vasopressin, phenylephrine and angiotensin II earn no points.
      - Respiration scores 3 or 4 only under invasive ventilation, and a site's `po2_arterial` can hold venous gases.
      - A GCS is taken as charted, unless a verbal score of 0 marks the patient as intubated.
      - Without continuous drugs circulation rests on the pressure alone, and without urine the kidney on creatinine.
      row_count:
        equals: '@clif_stays'
      known_rows:
        demo: 140
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: sofa
    description: The sum of the six organ scores, 0 to 24. An organ without data adds nothing.
    config:
      meta:
        unit: points
  - name: respiration
    description: Respiration score, 0 to 4, from PaO2/FiO2 and invasive ventilation.
    config:
      meta:
        unit: points
  - name: coagulation
    description: Coagulation score, 0 to 4, from platelets.
    config:
      meta:
        unit: points
  - name: liver
    description: Liver score, 0 to 4, from total bilirubin.
    config:
      meta:
        unit: points
  - name: cardiovascular
    description: Cardiovascular score, 0 to 4, from mean arterial pressure and catecholamine rates.
    config:
      meta:
        unit: points
  - name: cns
    description: Nervous system score, 0 to 4, from the Glasgow Coma Scale.
    config:
      meta:
        unit: points
  - name: renal
    description: Renal score, 0 to 4, from creatinine and urine output.
    config:
      meta:
        unit: points
  - name: respiration_measured
    description: 1 if `respiration` rests on any data; 0 if the total only assumes it normal.
  - name: coagulation_measured
    description: 1 if `coagulation` rests on any data; 0 if the total only assumes it normal.
  - name: liver_measured
    description: 1 if `liver` rests on any data; 0 if the total only assumes it normal.
  - name: cardiovascular_measured
    description: 1 if `cardiovascular` rests on any data; 0 if the total only assumes it normal.
  - name: cns_measured
    description: 1 if `cns` rests on any data; 0 if the total only assumes it normal.
  - name: renal_measured
    description: 1 if `renal` rests on any data; 0 if the total only assumes it normal.
