models:
  - name: eicu_icustay_detail
    description: The patient, hospital, times, outcome and APACHE IV score of each unit stay.
    config:
      alias: icustay_detail
      tags: [eicu_code]
      meta:
        grain: unit stay
        options: [apache_sentinel, implausible_values]
        key: [patientunitstayid]
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          codes are 0 or 1: hosp_mort in (0, 1) and gender in (0, 1)
        known_rows: {demo: 2520, v2.0: 200859}
        citations:
          - Zimmerman et al., Crit Care Med 2006;34:1297
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - Female is 0 here, but 2 in basic_demographics.
    data_tests: [checks]
    columns:
      - {name: uniquepid, description: '{{ doc("uniquepid") }}'}
      - {name: patienthealthsystemstayid, description: '{{ doc("patienthealthsystemstayid") }}'}
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: unitvisitnumber, description: The place of this unit stay within the hospital stay.}
      - {name: hospitalid, description: Identifies the hospital.}
      - {name: region, description: The hospital's region of the United States; NULL if unknown.}
      - {name: unittype, description: The kind of unit.}
      - {name: hospitaladmitoffset, description: "Hospital admission, counted from unit admission.", config: {meta: {unit: min}}}
      - {name: hospitaldischargeoffset, description: "Hospital discharge, counted from unit admission.", config: {meta: {unit: min}}}
      - {name: unitadmitoffset, description: "Unit admission, which is always 0.", config: {meta: {unit: min}}}
      - {name: unitdischargeoffset, description: "Unit discharge, counted from unit admission.", config: {meta: {unit: min}}}
      - {name: apache_iv, description: The score of APACHE version IV; NULL if there is none., config: {meta: {unit: points}}}
      - {name: hospitaldischargeyear, description: The year of hospital discharge.}
      - {name: age, description: '{{ doc("eicu_age_text") }}', config: {meta: {unit: years}}}
      - {name: hosp_mort, description: '{{ doc("eicu_hospital_death") }}'}
      - {name: gender, description: "0 for female, 1 for male, otherwise NULL."}
      - {name: ethnicity, description: Ethnicity as recorded.}
      - {name: admissionheight, description: "Height at admission; NULL unless above 120 and below 230 cm.", config: {meta: {unit: cm}}}
      - {name: admissionweight, description: Weight at admission; NULL outside 20 to 400 kg., config: {meta: {unit: kg}}}
      - {name: dischargeweight, description: Weight at discharge; NULL outside 20 to 400 kg., config: {meta: {unit: kg}}}
      - {name: icu_los_hours, description: '{{ doc("eicu_los_hours") }}', config: {meta: {unit: h}}}
