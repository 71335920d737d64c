# Written by `make generate` from models/mimiciv/score/sofa.yml. Edit that, not this.
models:
- name: clif_sofa
  description: 'The Sequential Organ Failure Assessment for each ICU hour, and its total over the last 24 hours. An hour includes
    its end but not its start. Nothing is carried forward: a measurement or hourly score is NULL in an hour without data.
    A drug at an unknown dose earns its lowest tier, and a rate within 1% of a limit counts as set to it.'
  config:
    alias: sofa
    tags: []
    meta:
      level:
        highest: sofa_24hours
      grain: ICU stay and hour
      key:
      - stay_id
      - hr
      sequence:
        column: hr
        within:
        - stay_id
        from: 0
      must:
        organs score 0 to 4: respiration_24hours between 0 and 4 and coagulation_24hours between 0 and 4 and liver_24hours
          between 0 and 4 and cardiovascular_24hours between 0 and 4 and cns_24hours between 0 and 4 and renal_24hours between
          0 and 4
        the total is the sum of six known organs: sofa_24hours is not null and sofa_24hours is not distinct from respiration_24hours
          + coagulation_24hours + liver_24hours + cardiovascular_24hours + cns_24hours + renal_24hours
        rolling scores include this hour: respiration_24hours >= respiration and coagulation_24hours >= coagulation and liver_24hours
          >= liver and cardiovascular_24hours >= cardiovascular and cns_24hours >= cns and renal_24hours >= renal
        a row lasts an hour: endtime = starttime + interval '1' hour
      methods: The Sequential Organ Failure Assessment (SOFA) at each ICU hour, as the sum of each organ's worst score over
        the last 24 hours. An organ without data in that time added no points. {gcs_intubated}. {respiration_without_gas}.
      citations:
      - Vincent et al., Intensive Care Med 1996;22:707
      - Rice et al., Chest 2007;132:410 (respiration_without_gas=spo2_ratio)
      - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - An infusion counts however briefly it runs, and vasopressin, phenylephrine and angiotensin II earn no points.
      - Respiration scores 3 or 4 only under invasive ventilation, and a site's `po2_arterial` can hold venous gases.
      - Urine scores only in an hour in which it is charted, and only once 22 hours of it are known.
      - A GCS is taken as charted, unless a verbal score of 0 marks the patient as intubated.
      - Without continuous drugs circulation rests on the pressure alone, and without urine the kidney on creatinine.
      row_count:
        equals: '@clif_icustay_hourly where hr >= 0'
      known_rows:
        demo: 12290
  data_tests:
  - checks
  columns:
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: hr
    description: Hours since the first whole hour at or after ICU entry.
    config:
      meta:
        unit: h
  - name: starttime
    description: The start of the hour.
  - name: endtime
    description: The end of the hour.
  - name: pao2fio2ratio_novent
    description: Lowest arterial PaO2/FiO2 without invasive ventilation.
    config:
      meta:
        unit: mmHg
  - name: pao2fio2ratio_vent
    description: Lowest arterial PaO2/FiO2 under invasive ventilation.
    config:
      meta:
        unit: mmHg
  - name: rate_epinephrine
    description: Highest known rate of epinephrine in the hour.
    config:
      meta:
        unit: mcg/kg/min
  - name: rate_norepinephrine
    description: Highest known rate of norepinephrine in the hour.
    config:
      meta:
        unit: mcg/kg/min
  - name: rate_dopamine
    description: Highest known rate of dopamine in the hour.
    config:
      meta:
        unit: mcg/kg/min
  - name: rate_dobutamine
    description: Highest known rate of dobutamine in the hour.
    config:
      meta:
        unit: mcg/kg/min
  - name: meanbp_min
    description: Lowest mean arterial pressure. Several at one time are averaged first.
    config:
      meta:
        unit: mmHg
  - name: gcs_min
    description: Lowest Glasgow Coma Scale total.
    config:
      meta:
        unit: points
  - name: uo_24hr
    description: Highest urine output over 22 or more charted hours, scaled to 24.
    config:
      meta:
        unit: mL/day
  - name: bilirubin_max
    description: Highest total bilirubin.
    config:
      meta:
        unit: mg/dL
  - name: creatinine_max
    description: Highest creatinine.
    config:
      meta:
        unit: mg/dL
  - name: platelet_min
    description: Lowest platelet count.
    config:
      meta:
        unit: K/µL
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
  - name: respiration_24hours
    description: Highest `respiration` of this hour and the 23 before it; 0 without data.
    config:
      meta:
        unit: points
  - name: coagulation_24hours
    description: Highest `coagulation` of this hour and the 23 before it; 0 without data.
    config:
      meta:
        unit: points
  - name: liver_24hours
    description: Highest `liver` of this hour and the 23 before it; 0 without data.
    config:
      meta:
        unit: points
  - name: cardiovascular_24hours
    description: Highest `cardiovascular` of this hour and the 23 before it; 0 without data.
    config:
      meta:
        unit: points
  - name: cns_24hours
    description: Highest `cns` of this hour and the 23 before it; 0 without data.
    config:
      meta:
        unit: points
  - name: renal_24hours
    description: Highest `renal` of this hour and the 23 before it; 0 without data.
    config:
      meta:
        unit: points
  - name: sofa_24hours
    description: The sum of the six organ scores, 0 to 24. An organ without data adds nothing.
    config:
      meta:
        unit: points
  - name: respiration_measured
    description: 1 if `respiration_24hours` rests on any data; 0 if the organ is only assumed normal.
  - name: coagulation_measured
    description: 1 if `coagulation_24hours` rests on any data; 0 if the organ is only assumed normal.
  - name: liver_measured
    description: 1 if `liver_24hours` rests on any data; 0 if the organ is only assumed normal.
  - name: cardiovascular_measured
    description: 1 if `cardiovascular_24hours` rests on any data; 0 if the organ is only assumed normal.
  - name: cns_measured
    description: 1 if `cns_24hours` rests on any data; 0 if the organ is only assumed normal.
  - name: renal_measured
    description: 1 if `renal_24hours` rests on any data; 0 if the organ is only assumed normal.
