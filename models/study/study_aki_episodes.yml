models:
  - name: study_aki_episodes
    description: Episodes of acute kidney injury.
    config:
      alias: aki_episodes
      meta:
        grain: episode of kidney injury
        key: [source, stay_id, episode]
        row_count:
          at_most: >-
            @aki_spells
    data_tests: [guarantees]
