models:
  - name: clif_respiratory_settings
    description: >-
      Each setting or measurement of clif_respiratory_support that a bedside concept reads. Its `reading` is its
      `value`, or NULL outside the valid range.
    config:
      meta:
        grain: reading
        key: []
        no_key: A column can have several values at one time.
    data_tests: [checks]
