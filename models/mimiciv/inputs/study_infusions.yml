models:
  - name: study_infusions
    description: >-
      Each infusion of a vasoactive drug at one rate, with when it was recorded. Orders of one drug may overlap. A note
      that a drug is given is an infusion of no length. But for its three ends, no row may depend on anything that was
      recorded after it.
    config:
      meta:
        grain: infusion at one rate
        options: [alternate_items, angiotensin_ii, zero_rate]
        key: []
        no_key: Identical orders are kept.
        must:
          it runs forward: started <= ended and ended <= held_until and held_until <= doubted_until
          nothing is known before it starts: hour is not null and started <= hour and hour >= 0
          no rate is negative: vaso_rate >= 0
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: drug, description: "norepinephrine, epinephrine, phenylephrine, dopamine, vasopressin, angiotensin_ii, dobutamine or milrinone; or vasopressor, for a note of any."}
      - {name: started, description: "The start, since ICU entry.", config: {meta: {unit: h}}}
      - {name: ended, description: "The end, since ICU entry.", config: {meta: {unit: h}}}
      - {name: hour, description: "The first whole hour at or after the recording, and 0 for one before entry.", config: {meta: {unit: h}}}
      - {name: vaso_rate, description: "In mcg/kg/min, but vasopressin in units/hour; NULL if the drug ran at an unknown dose."}
      - {name: dose_above, description: "What an unknown dose is known to exceed, or else 0.", config: {meta: {unit: mcg/kg/min}}}
      - {name: held_until, description: "Until when the drug counts as running: its end, or later if that was no stop.", config: {meta: {unit: h}}}
      - {name: doubted_until, description: "Until when it may be running, for all that was recorded.", config: {meta: {unit: h}}}
