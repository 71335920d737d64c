models:
  - name: stg_pharmacy
    description: The frequency of each order that has one. It is empty if the source lacks the table pharmacy.
    config:
      meta:
        grain: order
        key: []
        no_key: Its reader takes one frequency for each `pharmacy_id`.
