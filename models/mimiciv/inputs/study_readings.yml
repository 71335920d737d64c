models:
  - name: study_readings
    description: >-
      Every valid reading that study.hourly may show, but for respiratory support and blood gases: those charted from 7
      days before ICU entry, and recorded by ICU exit. Readings of one measure that were charted and recorded together
      are one row. No row may depend on anything that was recorded after it. The measures are heart_rate and resp_rate
      (/min); sbp, dbp and mbp (mmHg); temperature (°C); spo2 (%); gcs (total); weight (kg); lactate (mmol/L);
      creatinine, bun, glucose and bilirubin (mg/dL); sodium, potassium and bicarbonate (mEq/L); platelets and wbc
      (K/µL); hemoglobin (g/dL); inr; and urine (mL). These only mark a time: unknown_urine and irrigation, for an entry
      of urine that is not believed; dialysis; and chronic_dialysis.
    config:
      meta:
        grain: ICU stay, measure, charting time and recording time
        options: [alternate_items, gcs_intubated, implausible_values, results_as_text, true_zeros, weight_range]
        key: [stay_id, measure, charted, recorded]
        must:
          nothing is known before it is charted: charted <= recorded and recorded <= hour and hour >= 0
          there is a reading: reading is not null and hour is not null
        stated:
          look_back_hours: readings.charttime >= stays.intime - interval '<n>' hour
          intubated_text: measure = 'verbal' and value = <text>
          intubated_total: when verbal = 0 then <n>
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: measure, description: "What was measured."}
      - {name: charted, description: "The time that the reading is of, since ICU entry.", config: {meta: {unit: h}}}
      - {name: recorded, description: "The time from which it could be seen, since ICU entry.", config: {meta: {unit: h}}}
      - {name: hour, description: "The first whole hour at or after the recording, and 0 for one before entry.", config: {meta: {unit: h}}}
      - {name: reading, description: "The value, in the measure's unit."}
