models:
  - name: sofa2_oxygenation
    description: Each ratio that SOFA-2's respiration may score.
    config:
      meta:
        grain: ratio at a time of an ICU stay
        options: [sofa2_spo2_fallback]
        key: []
        no_key: Two gases can be drawn at one time.
        row_count:
          at_most: >-
            (select stay_id from @vitalsign union all select stays.stay_id from @bg as gases inner join @stg_icustays as
            stays on gases.subject_id = stays.subject_id) as sources
        stated:
          spo2_below: as_compared('saturations.spo2') < <n>
          cannula_device: value = <text>) as has_cannula
          cannula_fio2: when has_cannula and o2_flow > 0 then least(<n> + <n> * o2_flow, <n>)
          room_air_device: value = <text>) as is_on_air
          room_air_fio2: when is_on_air then <n>
          supporting_statuses: where ventilation_status in (<list>)
    data_tests: [checks]
