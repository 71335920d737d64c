models:
  - name: antimicrobial_spans
    description: The dates on which each antimicrobial was given.
    config:
      meta:
        grain: admission, agent, route and span of dates
        key: [hadm_id, agent, is_parenteral, first_day, last_day]
        row_count:
          at_most: "@antibiotic"
        stated:
          prefix: '''^(?:[*]<name>[*] +)?([^ (]*)'''
          one_agent: first_word like <text> then
          routes: upper(route) = <text> or upper(route) like <text>
    data_tests: [checks]
    columns:
      - {name: hadm_id, description: The hospital admission.}
      - {name: agent, description: "The drug, in lower case, whatever its product."}
      - {name: is_parenteral, description: Whether it went into a vein or a muscle.}
      - {name: first_day, description: "The first date. As `day_of` numbers it."}
      - {name: last_day, description: "The last date, included."}
