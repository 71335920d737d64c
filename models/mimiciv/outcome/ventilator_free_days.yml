models:
  - name: ventilator_free_days
    description: >-
      The days alive and free of invasive ventilation in the 28 from its start, for each ICU stay that has any; the
      others have no row. Death by day 28 gives 0. By default the days count from the last liberation, and a pause of under 48 hours counts as
      ventilated. Ventilation in the patient's later stays counts too.
    config:
      tags: [extension]
      meta:
        grain: invasively ventilated ICU stay
        options: [vfd_counting, vfd_discharged_ventilated, vfd_gap_hours, vfd_source]
        key: [stay_id]
        skill: ventilator-free-days
        row_count:
          one_row_per: >-
            @stg_icustays where stay_id in (select procedures.stay_id from @stg_procedureevents as procedures inner join
            @procedure_items as items on procedures.itemid = items.itemid where items.concept = 'invasive_ventilation'
            and procedures.endtime > procedures.starttime and $vfd_source <> 'charted' union select stay_id from
            @ventilation where ventilation_status = 'InvasiveVent' and endtime > starttime and $vfd_source <>
            'procedure')
        must:
          ventilation ends after it starts: coalesce(liberation_time > vent_start, false)
          ventilator days are above 0 and at most 28: ventilator_days > 0 and ventilator_days < 28.0001
          the flags are 0 or 1: coalesce(died_28d, -1) in (0, 1) and coalesce(discharged_ventilated, -1) in (0, 1)
          the free days are the rest, or none: >-
            vfd_28 is not null and abs(vfd_28 - case when died_28d = 1 or (discharged_ventilated = 1 and
            $vfd_discharged_ventilated = 'zero') then 0 else 28 - ventilator_days end) < 0.0001
        known_rows: {demo: {corrected: 62, m4bench: 61, mimic-code: 61}}
        methods: >-
          The days alive and free of invasive ventilation in the 28 from its start, with none for a patient who died by
          day 28. {vfd_source}. {vfd_gap_hours}. {vfd_counting}. {vfd_discharged_ventilated}.
        citations:
          - Schoenfeld and Bernard, Crit Care Med 2002;30:1772
          - Yehya et al., Am J Respir Crit Care Med 2019;200:828
        limits:
          - >-
            That a liberation must last 48 hours, and that days count from the last one, is unconfirmed as the papers'
            wording.
          - >-
            Ventilation before arrival, in theatre or at another hospital is not seen.
          - >-
            A procedure that was left open until discharge, with no extubation recorded, looks like a transfer on the
            ventilator.
          - >-
            A patient's stays can share days of ventilation, so analyse one stay for each patient.
        stated:
          horizon_days: min(starttime) + <n> * interval '24' hour as horizon
          before_exit_hours: recorded.endtime >= stays.outtime - interval '<n>' hour
          discharge_within_hours: admissions.dischtime <= stays.outtime + interval '<n>' hour
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: vent_start, description: The start of the stay's first invasive ventilation.}
      - {name: liberation_time, description: The end of the last period of ventilation that starts within 28 days; it can be later than day 28.}
      - {name: ventilator_days, description: "The time from `vent_start` to `liberation_time`, at most 28 days; under `vfd_counting=sum`, only that within periods.", config: {meta: {unit: days}}}
      - {name: died_28d, description: "1 for death at most 28 calendar days after `vent_start`, else 0."}
      - {name: discharged_ventilated, description: "1 if the last ventilation ran to within an hour of ICU exit and the patient left hospital alive within 6 hours of that exit, else 0."}
      - {name: vfd_28, description: "28 less `ventilator_days`; 0 after death or, by default, discharge on the ventilator.", config: {meta: {unit: days}}}
