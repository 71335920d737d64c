name: icu_concepts
version: 0.1.0
profile: icu_concepts
require-dbt-version: [">=1.11.0", "<1.12.0"]

flags:
  # This project runs beside patient data, so dbt contacts nobody.
  send_anonymous_usage_stats: false
  version_check: false
  indirect_selection: cautious
  skip_nodes_if_on_run_start_fails: true

clean-targets: [target, logs]

on-run-start: "{{ icu_concepts.start_run() }}"
on-run-end: "{{ icu_concepts.report_broken_checks(results) }}"

models:
  icu_concepts:
    +materialized: table
    +post-hook: "{{ icu_concepts.record_build() }}"
    mimiciv:
      +schema: mimiciv_derived
      staging:
        +schema: staging
        +materialized: staged
      helpers:
        +schema: helper
    reference:
      +schema: reference
      +tags: [reference]

seeds:
  icu_concepts:
    +schema: lookup
    +full_refresh: true
    +post-hook: "{{ icu_concepts.record_build() }}"
