models:
  - name: clif_rejected_measurements
    description: >-
      How many source rows were rejected for their value, by category and reason, and how many have a category that is
      not known. A rejected value is left out, never clipped. An infusion whose dose is rejected still counts as given.
    config:
      alias: rejected_measurements
      meta:
        grain: category and reason
        options: [negative_urine]
        key: [source_table, label, reason]
        row_count:
          at_most: >-
            (select item from @variables union all select drug from @drugs union all select label from
            @clif_unknown_categories) as labels cross join (select 1 as reason union all select 2 as reason union all
            select 3 as reason union all select 4 as reason) as reasons
        must:
          every row counts something: rejected_rows > 0
        known_rows: {demo: {corrected: 39}}
        methods: >-
          The number of source records that were rejected for their value, or had an unknown category, by category and
          reason. Rejected values were left out, never clipped.
        citations:
          - The CLIF Consortium, clif-icu.com (CLIF)
        limits:
          - An unknown category is one that the seed `clif_categories` lacks, which may be on a newer list of CLIF's.
          - Organisms, intermittent drugs, and kinds of intake and output are not checked.
          - An unknown category is named only if more than 10 patients have it, since a cell can hold any text.
          - Readings and doses are counted over the whole hospitalization, also outside the ICU.
    data_tests: [checks]
    columns:
      - {name: source_table, description: "The table that holds the rows, without `clif_`."}
      - {name: label, description: "The category, setting or drug. Of an unknown category, its column and then its value or `(rare values)`."}
      - {name: reason, description: "`unknown category`, `outside the valid range`, `unreadable`; of a result `unknown unit`, `not blood` or `venous, though labelled arterial`; of a vasoactive drug `no dose`, `unknown unit or weight`, `implausible`, `no time` or `not systemic`; of urine `negative`, `not measured` or `more than 20 L in a day`; of a location `no entry or hospitalization, or ends before it starts`."}
      - {name: rejected_rows, description: How many source rows were rejected or have the category., config: {meta: {unit: rows}}}
