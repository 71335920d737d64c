# Written by `make generate` from models/mimiciv/organfailure/ards.yml. Edit that, not this.
models:
- name: eicu_ards
  description: Whether and when a stay on respiratory support met the oxygenation and pressure criteria of ARDS, by the Berlin
    definition and by the global one. This is not a diagnosis. Opacities, a cause other than the heart and the time since
    an insult are not known, so heart failure, collapse and one-sided pneumonia qualify too. A low reading must be confirmed
    by another 6 (by default) to 24 hours later.
  config:
    alias: ards
    tags:
    - extension
    meta:
      grain: unit stay with respiratory support, and definition
      key:
      - patientunitstayid
      - definition
      skill: ards-oxygenation
      must:
        the definition is known: definition in ('berlin', 'global')
        only met criteria have times and a severity: (coalesce(oxygenation_met, 0) = 1) = (onset_offset is not null) and (onset_offset
          is null) = (confirmed_offset is null) and (onset_offset is null) = (severity is null)
        confirmation follows onset: confirmed_offset >= onset_offset
      methods: The oxygenation and pressure criteria of the Berlin and global definitions of ARDS, in each stay with ventilation
        or high-flow oxygen. This was not a diagnosis, since imaging, the cause and the timing of an insult were not assessed.
        A low PaO2/FiO2, or by the global definition a low SpO2/FiO2, counted on a PEEP of at least {ards.least_peep} cmH2O
        or a high flow of at least {ards.least_flow} L/min. It had to be confirmed by another from {ards_confirm_hours} to
        a day later, which gave the severity.
      citations:
      - ARDS Definition Task Force, JAMA 2012;307:2526
      - Matthay et al., Am J Respir Crit Care Med 2024;209:37
      - Pollard et al., Sci Data 2018;5:180178 (eICU)
      limits:
      - 'It is not a diagnosis: heart failure, collapse and one-sided pneumonia qualify too.'
      - From 31% oxygen, every SpO2 up to 97 is low, so most ventilated patients meet the global criteria.
      - That the global definition asks for a PEEP of 5 in intubated patients is unconfirmed.
      - The papers ask for no second reading. It makes `onset_offset` look ahead, and gives 0 to those who die before one
        or have sparse gases.
      - Altitude and ECMO are ignored.
      row_count:
        equals: (select stay_id from @eicu_stays where stay_id in (select stay_id from @eicu_respiratory_support)) as supported
          cross join (select 1 as nth union all select 2 as nth) as definitions
      known_rows:
        demo: 1550
  data_tests:
  - checks
  columns:
  - name: patientunitstayid
    description: The unit stay.
  - name: definition
    description: '`berlin`, by arterial gases on a ventilator; or `global`, which also takes pulse oximetry and high flow.'
  - name: oxygenation_met
    description: 1 with a confirmed low reading, else 0; NULL if no reading could be assessed.
  - name: onset_offset
    description: The earliest low reading that another confirms; NULL without one.
    config:
      meta:
        unit: min
  - name: confirmed_offset
    description: The earliest reading that confirms it.
    config:
      meta:
        unit: min
  - name: severity
    description: 'That of the confirming reading: `mild`, `moderate` or `severe`, or `non_intubated` on a mask or high flow.'
