models:
  - name: invasive_line
    description: >-
      Arterial, venous and similar lines, with where and when each was in place. The seed `line_names` merges different
      spellings of a type or site. Periods that touch or overlap are not merged.
    config:
      tags: [mimic_code]
      meta:
        grain: charted period of a line
        key: []
        no_key: A patient can have two like lines at once, and identical rows are kept.
        row_count:
          equals: >
            @stg_procedureevents
            where itemid in (select itemid from @procedure_items where concept = 'invasive_line')
            and itemid in (select itemid from @stg_d_items)
        should:
          the line is not removed before it is placed: endtime >= starttime
        known_rows: {demo: 216}
        methods: Arterial, venous and similar lines, with the site of each and the time that it was in place.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept invasive_line
        limits:
          - >-
            Intracranial catheters and intraosseous needles are included, so filter on the type before counting central
            line days.
          - Types come from the labels in d_items, which can change between releases.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: line_type, description: "The kind of line, such as Arterial or PICC."}
      - {name: line_site, description: "Where on the body it is, or NULL if not charted."}
      - {name: starttime, description: The start of the charted period.}
      - {name: endtime, description: The end of the charted period.}
