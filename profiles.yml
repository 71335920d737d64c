icu_concepts:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('ICU_CONCEPTS_DATABASE', '') or 'icu_concepts.duckdb' }}"
      threads: "{{ env_var('ICU_CONCEPTS_THREADS', '2') | int }}"
      # Verifies the files that a build reads.
      plugins: [{module: icu_concepts.dbt_plugin}]
      config_options:
        # Many R and desktop clients still embed DuckDB 1.x, which cannot open a newer file.
        storage_compatibility_version: v1.0.0
        memory_limit: "{{ env_var('ICU_CONCEPTS_MEMORY_LIMIT', '4GB') }}"
        preserve_insertion_order: false
        checkpoint_threshold: 256MB
