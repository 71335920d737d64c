models:
  - name: bg
    description: >-
      Blood gases of any specimen type, with the inspired oxygen at the time and, for arterial blood, the
      alveolar-arterial gradient and the PaO2/FiO2 ratio. The laboratory's FiO2 is preferred to the charted one. An
      arterial PaO2 under 40 mmHg is taken to be venous, and rejected, if the nearest SpO2 within an hour is 92% or more.
    config:
      tags: [mimic_code]
      meta:
        grain: blood-gas specimen
        options: [alternate_items, fio2_range, gas_ratios, implausible_values, lone_items, results_as_text, threshold_arithmetic]
        key: []
        stated:
          arterial_specimen: "gases.specimen = <text>"
          fio2_look_back_hours: "charttime + interval '<n>' hour as holds_until"
          dry_air_mmhg: "inspired / 100 * <n> - pco2"
          respiratory_quotient: "- pco2 / <n> - po2 as gradient"
        no_key: The specimen's identifier is not a column, and a patient can have several specimens at one time.
        row_count:
          equals: >-
            (select distinct specimen_id from @stg_labevents as results inner join @lab_items as items on results.itemid
            = items.itemid where items.concept = 'bg' and ($lone_items = 'kept' or (items.measure = 'po2' and
            results.valuenum is not null))) as specimens
        must:
          there is a pO2: po2 is not null or $lone_items = 'kept' or $implausible_values = 'rejected'
          FiO2 is a percentage: fio2 between 20 and 100 and fio2_chartevents between 20 and 100
          there is a ratio exactly when one can be had: >-
            (pao2fio2ratio is not null) = (po2 is not null and coalesce(fio2, fio2_chartevents) is not null and
            ($gas_ratios = 'any_specimen' or coalesce(specimen, '') = 'ART.'))
        known_rows: {demo: {corrected: 1257, m4bench: 889, mimic-code: 889}}
        methods: >-
          Blood gases of any specimen type, with the inspired oxygen at the time. The laboratory's FiO2 was preferred to
          the charted one. {gas_ratios}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept bg
        limits:
          - >-
            An arterial specimen that was not labelled as such gets no calculated gradient and no ratio.
          - >-
            A venous gas that is labelled arterial is believed if its pO2 is 40 mmHg or more, or no SpO2 was charted
            within an hour.
        peer_limits:
          - >-
            Under `m4bench`, simultaneous specimens of a patient all stay, whereas the tables behind the paper kept an
            arbitrary one.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("lab_hadm_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: specimen, description: "The kind of blood, as the laboratory wrote it. Arterial is ART."}
      - {name: so2, description: Oxygen saturation; NULL if the PaO2 is rejected as venous., config: {meta: {unit: "%"}}}
      - {name: po2, description: Partial pressure of oxygen; NULL if rejected as venous., config: {meta: {unit: mmHg}}}
      - {name: pco2, description: Partial pressure of carbon dioxide., config: {meta: {unit: mmHg}}}
      - {name: fio2_chartevents, description: "The patient's latest valid charted FiO2 in the 4 hours up to the specimen.", config: {meta: {unit: "%"}}}
      - {name: fio2, description: The FiO2 that the laboratory recorded., config: {meta: {unit: "%"}}}
      - {name: aado2, description: The alveolar-arterial gradient that the laboratory reported; NULL if the PaO2 is rejected as venous., config: {meta: {unit: mmHg}}}
      - {name: aado2_calc, description: The gradient by the alveolar gas equation at sea level; NULL unless arterial. It can be negative., config: {meta: {unit: mmHg}}}
      - {name: pao2fio2ratio, description: The pO2 divided by the fraction of inspired oxygen; NULL unless arterial., config: {meta: {unit: mmHg}}}
      - {name: ph, description: pH.}
      - {name: baseexcess, description: Base excess., config: {meta: {unit: mEq/L}}}
      - {name: bicarbonate, description: Calculated bicarbonate., config: {meta: {unit: mEq/L}}}
      - {name: totalco2, description: Calculated total carbon dioxide., config: {meta: {unit: mEq/L}}}
      - {name: hematocrit, description: Calculated haematocrit., config: {meta: {unit: "%"}}}
      - {name: hemoglobin, description: Haemoglobin., config: {meta: {unit: g/dL}}}
      - {name: carboxyhemoglobin, description: Carboxyhaemoglobin., config: {meta: {unit: "%"}}}
      - {name: methemoglobin, description: Methaemoglobin., config: {meta: {unit: "%"}}}
      - {name: chloride, description: Chloride., config: {meta: {unit: mEq/L}}}
      - {name: calcium, description: Ionised calcium., config: {meta: {unit: mmol/L}}}
      - {name: temperature, description: The temperature recorded with the specimen., config: {meta: {unit: °C}}}
      - {name: potassium, description: Potassium., config: {meta: {unit: mEq/L}}}
      - {name: sodium, description: Sodium., config: {meta: {unit: mEq/L}}}
      - {name: lactate, description: Lactate., config: {meta: {unit: mmol/L}}}
      - {name: glucose, description: Glucose., config: {meta: {unit: mg/dL}}}
