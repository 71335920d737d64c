models:
  - name: clif_unknown_categories
    description: How many rows have each category that the seed `clif_categories` lacks. A rare one is not named.
    config:
      meta:
        grain: column and category
        key: []
        no_key: The rare categories of a column share a label.
