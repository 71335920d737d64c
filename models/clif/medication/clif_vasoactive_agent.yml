# Written by `make generate` from models/mimiciv/medication/vasoactive_agent.yml. Edit that, not this.
models:
- name: clif_vasoactive_agent
  description: The rates of eight vasoactive drugs on one timeline, cut into segments wherever any infusion starts or ends.
    Overlapping infusions of one drug add up. A pause is a segment with no rate, and equal neighbours are not joined.
  config:
    alias: vasoactive_agent
    tags: []
    meta:
      grain: ICU stay and segment
      key: []
      intervals:
        within:
        - stay_id
      methods: The rates of vasoactive drugs on one timeline, divided wherever a rate was charted or lapsed. {clif_rate_hours}.
        {clif_unstopped_hours}. {overlapping_infusions}.
      citations:
      - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - A drug at an unknown dose has a segment but no rate, like a pause. For vasopressors, norepinephrine_equivalent_dose
        tells them apart.
      - An order that is replaced without a stop cannot be told from two bags that ran together, so both count until it lapses.
      - CLIF has no dosing weight, so a rate that is not per kg is divided by the latest charted weight.
      row_count:
        at_least: (select distinct stay_id, starttime from @clif_vasoactive_infusions where endtime > starttime) as starts
        at_most: (select distinct stay_id, starttime from @clif_common_vasoactive_agent union all select stay_id, starttime
          from @clif_common_vasoactive_agent where $overlapping_infusions = 'separate') as one_for_each_segment
      no_key: Under `mimic-code` and `m4bench`, a segment repeats where orders of one drug overlap.
      known_rows:
        demo:
          corrected: 1872
  data_tests:
  - checks
  columns:
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: starttime
    description: 'The start of the segment: a time at which some vasoactive infusion starts or ends.'
  - name: endtime
    description: The next time at which some vasoactive infusion starts or ends.
  - name: dopamine
    description: The rate of dopamine; NULL if none runs at a known dose.
    config:
      meta:
        unit: mcg/kg/min
  - name: epinephrine
    description: The rate of epinephrine; NULL if none runs at a known dose.
    config:
      meta:
        unit: mcg/kg/min
  - name: norepinephrine
    description: The rate of norepinephrine; NULL if none runs at a known dose.
    config:
      meta:
        unit: mcg/kg/min
  - name: phenylephrine
    description: The rate of phenylephrine; NULL if none runs at a known dose.
    config:
      meta:
        unit: mcg/kg/min
  - name: vasopressin
    description: The rate of vasopressin; NULL if none runs at a known dose.
    config:
      meta:
        unit: units/h
  - name: dobutamine
    description: The rate of dobutamine; NULL if none runs at a known dose.
    config:
      meta:
        unit: mcg/kg/min
  - name: milrinone
    description: The rate of milrinone; NULL if none runs at a known dose.
    config:
      meta:
        unit: mcg/kg/min
  - name: angiotensin_ii
    description: The rate of angiotensin II; NULL if none runs at a known dose.
    config:
      meta:
        unit: mcg/kg/min
