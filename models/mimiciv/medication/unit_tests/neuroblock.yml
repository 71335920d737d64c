unit_tests:
  # Both drugs count, even at a rate of zero. A bolus (order 3) and another drug (4) do not.
  - name: neuroblock_needs_a_rate
    model: neuroblock
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('input_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_inputevents')
        format: csv
        rows: |
          orderid,linkorderid,itemid,rate,amount
          1,9,221555,0.1,20
          2,9,222062,0,0
          3,9,221555,,10
          4,9,221906,0.1,1
    expect:
      format: csv
      rows: |
        orderid,drug_rate,drug_amount
        1,0.1,20
        2,0,0
