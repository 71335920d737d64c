models:
  - name: weight_durations
    description: >-
      Body weight over each ICU stay that has one of 20 to 400 kg. An admission or daily weight holds until the next
      one; the first reaches back to shortly before the stay, and the last to shortly after it. Of weights that start
      together the heaviest holds. An admission weight in pounds serves a stay that has none in kg.
    config:
      tags: [mimic_code]
      meta:
        grain: valid weight reading, and one more for a stay whose first weight is filled backwards
        options: [reversed_intervals]
        key: []
        no_key: Readings can share a time, and repeated readings are kept.
        row_count:
          at_least: >-
            @stg_chartevents as chart where itemid in (select itemid from @chart_items where concept =
            'weight_durations' and measure <> 'admit_in_pounds')
            and valuenum > 0 and valuenum < 1500 and ($implausible_values = 'believed' or valuenum
            between 20 and 400) and stay_id in (select stay_id from @stg_icustays) and ($reversed_intervals = 'kept' or
            charttime <= (select min(outtime) from @stg_icustays as stays where stays.stay_id = chart.stay_id))
          at_most: >-
            ( select stay_id from @stg_chartevents where itemid in (select itemid from @chart_items where concept =
            'weight_durations') union all select stay_id from @stg_icustays ) as readings_and_stays
        must:
          the weight is present and not negative: weight is not null and weight >= 0
          the weight is an admission or a daily one: weight_type in ('admit', 'daily')
        should:
          the weight does not end before it starts: endtime >= starttime
        known_rows: {demo: {corrected: 577, m4bench: 578, mimic-code: 578}}
        methods: >-
          Body weight over each ICU stay. An admission or daily weight held until the next, and the first was dated back
          to shortly before the stay. {implausible_values}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept weight_durations
        limits:
          - >-
            The first weight is dated back to before ICU entry however late it was charted, so it can be in force before
            anyone knew it.
          - A weight that is wrong but possible, such as 150 lb entered as kg, is believed.
        stated:
          hours_before: intime - interval '<n>' hour
          hours_after: outtime + interval '<n>' hour
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: starttime, description: When the weight comes into force.}
      - {name: endtime, description: "When the next weight does, or shortly after the stay. Without an ICU exit, the stay ends at hospital discharge."}
      - {name: weight, description: Body weight., config: {meta: {unit: kg}}}
      - {name: weight_type, description: Whether it was charted as the admission weight (admit) or a daily one (daily).}
