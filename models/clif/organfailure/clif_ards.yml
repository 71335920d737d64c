# Written by `make generate` from models/mimiciv/organfailure/ards.yml. Edit that, not this.
models:
- name: clif_ards
  description: Whether and when a stay on respiratory support met the oxygenation and pressure criteria of ARDS, by the Berlin
    definition and by the global one. This is not a diagnosis. Opacities, a cause other than the heart and the time since
    an insult are not known, so heart failure, collapse and one-sided pneumonia qualify too. A low reading must be confirmed
    by another 6 (by default) to 24 hours later.
  config:
    alias: ards
    tags:
    - extension
    meta:
      grain: ICU stay with respiratory support, and definition
      key:
      - stay_id
      - definition
      must:
        the definition is known: definition in ('berlin', 'global')
        only met criteria have times and a severity: (coalesce(oxygenation_met, 0) = 1) = (onset_time is not null) and (onset_time
          is null) = (confirmed_time is null) and (onset_time is null) = (severity is null)
        confirmation follows onset: confirmed_time >= onset_time
      methods: The oxygenation and pressure criteria of the Berlin and global definitions of ARDS, in each stay with ventilation
        or high-flow oxygen. This was not a diagnosis, since imaging, the cause and the timing of an insult were not assessed.
        A low PaO2/FiO2, or by the global definition a low SpO2/FiO2, counted on a PEEP of at least {ards.least_peep} cmH2O
        or a high flow of at least {ards.least_flow} L/min. It had to be confirmed by another from {ards_confirm_hours} to
        a day later, which gave the severity.
      citations:
      - ARDS Definition Task Force, JAMA 2012;307:2526
      - Matthay et al., Am J Respir Crit Care Med 2024;209:37
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - 'It is not a diagnosis: heart failure, collapse and one-sided pneumonia qualify too. Altitude and ECMO are ignored.'
      - From 31% oxygen, every SpO2 up to 97 is low, so most ventilated patients meet the global criteria.
      - That the global definition asks for a PEEP of 5 in intubated patients is unconfirmed.
      - The papers ask for no second reading. It makes `onset_time` look ahead, and gives 0 to those who die before one or
        have sparse gases.
      - A site can file venous gases as `po2_arterial`. Only those that the pulse oximeter contradicts are left out.
      row_count:
        equals: (select stay_id from @clif_stays where stay_id in (select stay_id from @clif_respiratory_support)) as supported
          cross join (select 1 as nth union all select 2 as nth) as definitions
      known_rows:
        demo:
          corrected: 140
          m4bench: 132
          mimic-code: 132
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: definition
    description: '`berlin`, by arterial gases on a ventilator; or `global`, which also takes pulse oximetry and high flow.'
  - name: oxygenation_met
    description: 1 with a confirmed low reading, else 0; NULL if no reading could be assessed.
  - name: onset_time
    description: The earliest low reading that another confirms; NULL without one.
  - name: confirmed_time
    description: The earliest reading that confirms it.
  - name: severity
    description: 'That of the confirming reading: `mild`, `moderate` or `severe`, or `non_intubated` on a mask or high flow.'
