models:
  - name: clif_lab_readings
    description: >-
      Each row of clif_labs that the seed `variables` lists. Its `value` is in the variable's unit, and its
      `reading` is that value, or NULL outside the variable's range.
      A result of another specimen than blood, or in an unknown unit, has neither, but a `rejection`.
    config:
      meta:
        grain: reading
        key: []
        no_key: A category can have several values at one time.
