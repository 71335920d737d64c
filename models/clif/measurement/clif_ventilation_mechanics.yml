# Written by `make generate` from models/mimiciv/measurement/ventilation_mechanics.yml. Edit that, not this.
models:
- name: clif_ventilation_mechanics
  description: Tidal volume by predicted body weight, driving pressure and mechanical power, at each time from ICU entry to
    ICU exit that has a valid tidal volume or plateau pressure. The inputs must be charted at that very time. A result is
    NULL when one of its inputs is missing.
  config:
    alias: ventilation_mechanics
    tags:
    - extension
    meta:
      grain: ICU stay and time
      key:
      - stay_id
      - charttime
      must:
        the results are positive: predicted_body_weight > 0 and tidal_volume_per_kg > 0 and driving_pressure > 0 and mechanical_power
          > 0
        power needs a driving pressure: mechanical_power is null or driving_pressure is not null
        invasive is 0 or 1: coalesce(invasive, -1) in (0, 1)
      methods: The tidal volume per kilogram of predicted body weight, the driving pressure (plateau pressure less set PEEP)
        and the mechanical power, by the simplified formula for volume control, from ventilator values that were charted at
        one time. Measured volumes and rates were preferred to set ones.
      citations:
      - ARDS Network, N Engl J Med 2000;342:1301
      - Gattinoni et al., Intensive Care Med 2016;42:1567
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - The formula for power assumes passive volume control. Neither the mode nor the patient's effort is checked.
      - Driving pressure is from the set PEEP, so intrinsic PEEP makes it too high.
      - Plateau pressure is charted far less often than volume, so most rows have no driving pressure or power.
      row_count:
        equals: (select distinct readings.stay_id, readings.charttime from @clif_ventilator_readings as readings inner join
          @clif_stays as stays on readings.stay_id = stays.stay_id where readings.charttime between stays.intime and stays.outtime
          and readings.measure in ('tidal_volume_observed', 'tidal_volume_set', 'plateau_pressure')) as times
      known_rows:
        demo: 1479
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: charttime
    description: When the values were charted.
  - name: tidal_volume
    description: The observed tidal volume, or else the set one.
    config:
      meta:
        unit: mL
  - name: resp_rate
    description: The total respiratory rate, or else the set one.
    config:
      meta:
        unit: /min
  - name: peep
    description: The set PEEP.
    config:
      meta:
        unit: cmH2O
  - name: plateau_pressure
    description: The plateau pressure.
    config:
      meta:
        unit: cmH2O
  - name: peak_pressure
    description: The peak inspiratory pressure.
    config:
      meta:
        unit: cmH2O
  - name: height
    description: The median of the patient's heights, from any stay.
    config:
      meta:
        unit: cm
  - name: predicted_body_weight
    description: From sex and height.
    config:
      meta:
        unit: kg
  - name: tidal_volume_per_kg
    description: The tidal volume over that weight.
    config:
      meta:
        unit: mL/kg
  - name: driving_pressure
    description: Plateau pressure less PEEP; NULL unless positive.
    config:
      meta:
        unit: cmH2O
  - name: mechanical_power
    description: The energy that the ventilator delivers; NULL if the peak is below the plateau.
    config:
      meta:
        unit: J/min
  - name: invasive
    description: 1 inside an episode of invasive ventilation, else 0.
