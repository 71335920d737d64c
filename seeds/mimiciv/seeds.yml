seeds:
  - name: lab_items
    description: >
      The laboratory items of each concept. A value is valid if, as charted, it is `above`, `at_least`, `at_most` and
      `below` the limits given. It is then brought to the measure's `unit`: `subtract`, `multiply_by`, `divide_by`.
      A row with `only_with` applies only while that option has that value. Labels are those of `d_labitems`,
      and a build compares them with the input's. An item of the measure `no_column` only gives its specimen a row,
      as in mimic-code.
    config:
      column_types: &item_types
        itemid: integer
        above: double precision
        at_least: double precision
        at_most: double precision
        below: double precision
        subtract: double precision
        multiply_by: double precision
        divide_by: double precision
        only_with: text
  - name: chart_items
    description: The charted items of each concept, laid out like lab_items.
    config:
      column_types: *item_types
  - name: input_items
    description: The items of `inputevents` that each concept reads.
    config:
      column_types: {only_with: text}
  - name: output_items
    description: The output items of each concept.
    config:
      column_types: {only_with: text}
  - name: ventilation_evidence
    description: >
      The devices and modes that show each class of respiratory support; the lowest `support_first_priority` wins or,
      as in mimic-code, the lowest `priority`. Values match exactly, and some end in a space.
    config:
      column_types: {only_with: text}
  - name: procedure_items
    description: The procedure items of each concept.
  - name: dialysis_items
    description: >
      The items that show renal replacement therapy, whether they show it running, and its type. An item with
      `active_when` shows it running only with that value; one with `value_is_type` has the type as its value.
    config:
      column_types: {only_with: text}
  - name: code_statuses
    description: What each wording of a code status means. Wordings match exactly, spaces included.
  - name: line_names
    description: One name for each type and site of line that is charted under others.
  - name: dialysis_therapies
    description: >
      The items that show a dialysis treatment, or that the patient is on chronic dialysis, and when each `counts`.
      A haemodialysis procedure counts only at its start, because it is often left open for days.
  - name: non_diagnostic_items
    description: >
      The microbiology specimens and tests that are not diagnostic cultures. The commonest follow the review in the
      M4 project; the rest are classed by their names, which is unconfirmed.
  - name: volume_units
    description: The units in which an input is a volume, in lower case, and the mL in one of each.
    config:
      column_types: {millilitres: double precision}
