models:
  - name: antibiotic_courses
    description: The charted doses of each antibiotic, joined into courses that end at a pause of more than 48 hours.
    config:
      meta:
        grain: course of an antibiotic
        key: [stay_id, antibiotic, antibiotic_source, starttime]
        stated:
          pause_hours: starttime <= previous_start + interval '<n>' hour
        row_count:
          at_most: "@antibiotic_doses"
        must:
          a course does not stop before it starts: stoptime >= starttime
    data_tests: [checks]
