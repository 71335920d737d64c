models:
  - name: sofa_doses
    description: Each infusion of SOFA's four drugs, once for every hour that sees it, with the dose that is scored.
    config:
      meta:
        grain: infusion and hour
        options: [sofa_infusions, threshold_arithmetic]
        key: []
        no_key: Two infusions can give the same dose at the same time.
        row_count:
          at_least: >-
            @sofa_infusions where drug = 'norepinephrine' and endtime >= starttime + interval '1' hour
        must:
          every row has a time and a dose: seen_at is not null and dose is not null
        stated:
          drugs: from seen where drug in (<list>)
          set_to: when drug = <text> and is_set_to('vaso_rate', <n>) then
    data_tests: [checks]
