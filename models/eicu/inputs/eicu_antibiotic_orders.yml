models:
  - name: eicu_antibiotic_orders
    description: Systemic antibiotics from the orders, the bedside chart and the treatment list, numbered within each stay.
    config:
      meta:
        grain: antibiotic order, charted course or first mention
        options: [antibiotic_antifungals, drug_lists, reversed_intervals]
        key: [stay_id, ab_id]
        sequence: {column: ab_id, within: [stay_id], from: 1}
        row_count:
          at_most: >-
            (select patientunitstayid as filed_under from @stg_eicu_medication union all select patientunitstayid from
            @stg_eicu_treatment union all select stay_id from @eicu_common_antibiotic_courses) as entries inner join
            @eicu_linked_stays as stays using (filed_under)
        must:
          the antibiotic has a name: antibiotic is not null
    data_tests: [checks]
