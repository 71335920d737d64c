models:
  - name: phenylephrine
    description: >-
      Infusions of phenylephrine, a vasopressor, in four formulations. A rate in mcg/min is divided by the row's weight.
    config:
      tags: [mimic_code]
      meta:
        grain: charted infusion at one rate, whatever its status or length
        options: [alternate_items, zero_rate]
        key: []
        no_key: An order has a row for each change of rate, and repeated rows are kept.
        row_count:
          at_most: >-
            @stg_inputevents where itemid in (select itemid from @input_items where concept = 'phenylephrine')
          at_least: >-
            @stg_inputevents where itemid in (select itemid from @input_items where concept = 'phenylephrine') and
            ($zero_rate = 'running' or rate > 0)
        should:
          the infusion does not end before it starts: endtime >= starttime
          the rate is not negative: vaso_rate >= 0
        known_rows: {demo: 625}
        methods: Infusions of phenylephrine, a vasopressor, with rates in mcg/kg/min.
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a rate in mcg/min is NULL at a weight of 0, where mimic-code's own table
            gives infinity or NaN.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: linkorderid, description: '{{ doc("infusion_linkorderid") }}'}
      - {name: vaso_rate, description: '{{ doc("infusion_rate") }}', config: {meta: {unit: mcg/kg/min}}}
      - {name: vaso_amount, description: "The amount given, as charted (usually in mg).", config: {meta: {unit: mg}}}
      - {name: starttime, description: '{{ doc("infusion_starttime") }}'}
      - {name: endtime, description: '{{ doc("infusion_endtime") }}'}
