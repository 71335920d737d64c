models:
  - name: clif_respiratory_readings
    description: >-
      Each row of clif_respiratory_support that the seed `variables` lists. Its `value` is in the variable's unit, and its
      `reading` is that value, or NULL outside the variable's range.
    config:
      meta:
        grain: reading
        key: []
        no_key: A category can have several values at one time.
