name: icu_concepts
version: 0.3.0
profile: icu_concepts
require-dbt-version: [">=1.11.0", "<1.13.0"]

flags:
  # This project runs beside patient data, so dbt contacts nobody.
  send_anonymous_usage_stats: false
  version_check: false
  indirect_selection: cautious
  skip_nodes_if_on_run_start_fails: true

clean-targets: [target, logs]

on-run-start: "{{ icu_concepts.start_run() }}"
on-run-end: "{{ icu_concepts.finish_record(results) }}{{ icu_concepts.report_broken_checks(results) }}{{ icu_concepts.report_gaps(results) }}{{ icu_concepts.report_outdated(results) }}{{ icu_concepts.report_row_counts() }}"

models:
  icu_concepts:
    # A table with its entry in meta.built, which is left alone while it is current.
    +materialized: recorded
    # The databases whose folders are set are built; with none, the sample of all or a server's tables. The macro
    # is_built says the same. A server has CLIF only if its schema is named.
    mimiciv:
      +enabled: &mimic_iv_is_built >-
        {{ ((env_var('MIMIC_IV_DIR', '') != '' or env_var('EICU_DIR', '') ~ env_var('CLIF_DIR', '') == '') and 'mimic-iv' not in var('without', '')) | as_bool }}
      +schema: mimiciv_derived
      staging: &staging
        +schema: staging
      inputs: &helper
        +schema: helper
      firstday: &with_steps
        steps: *helper
      demographics: *with_steps
      measurement: *with_steps
      medication: *with_steps
      organfailure: *with_steps
      outcome: *with_steps
      score: *with_steps
      sepsis: *with_steps
      treatment: *with_steps
    eicu:
      +enabled: &eicu_is_built >-
        {{ ((env_var('EICU_DIR', '') != '' or env_var('MIMIC_IV_DIR', '') ~ env_var('CLIF_DIR', '') == '') and 'eicu' not in var('without', '')) | as_bool }}
      +schema: eicu_derived
      staging: *staging
      inputs: *helper
      comorbidity: *with_steps
      demographics: *with_steps
      measurement: *with_steps
      medication: *with_steps
      outcome: *with_steps
      score: *with_steps
      treatment: *with_steps
    clif:
      +enabled: &clif_is_built >-
        {{ ((env_var('CLIF_DIR', '') != '' or (env_var('MIMIC_IV_DIR', '') ~ env_var('EICU_DIR', '') == '' if target.type == 'duckdb'
        else var('clif_schema', '') != '')) and 'clif' not in var('without', '')) | as_bool }}
      +schema: clif_derived
      staging: *staging
      inputs: *helper
      comorbidity: *with_steps
      demographics: *with_steps
      measurement: *with_steps
      medication: *with_steps
      outcome: *with_steps
      sepsis: *with_steps
      treatment: *with_steps
    study:
      +schema: study
      +tags: [study]
      steps: *helper
    generated:
      +schema: helper
      eicu:
        +enabled: *eicu_is_built
      clif:
        +enabled: *clif_is_built
      m4bench:
        mimiciv:
          +enabled: *mimic_iv_is_built
        eicu:
          +enabled: *eicu_is_built
    reference:
      +enabled: *mimic_iv_is_built
      +schema: reference
      +tags: [reference]
      eicu:
        +enabled: *eicu_is_built

# The study tables' unit tests give rows of all databases.
unit_tests:
  icu_concepts:
    study:
      +enabled: >-
        {{ ((env_var('MIMIC_IV_DIR', '') == '') == (env_var('EICU_DIR', '') == '') and not var('without', '')
        and ((env_var('CLIF_DIR', '') == '') == (env_var('EICU_DIR', '') == '') if target.type == 'duckdb' or env_var('CLIF_DIR', '')
        else var('clif_schema', '') != '')) | as_bool }}

seeds:
  icu_concepts:
    +schema: lookup
    +full_refresh: true
    +post-hook: "{{ icu_concepts.record_build() }}"
    mimiciv:
      +enabled: *mimic_iv_is_built
    eicu:
      +enabled: *eicu_is_built
    clif:
      +enabled: *clif_is_built
