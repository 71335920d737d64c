models:
  - name: adult_sepsis_event
    description: >-
      The CDC's surveillance definition of sepsis, for each date of a hospital admission that has a blood culture. It
      needs 4 days of new antimicrobials and a failing organ, both beginning within 2 days of the culture. It covers
      wards as well as ICUs, and so has no stay. eICU reports too few cultures and drug names to support it.
    config:
      tags: [extension]
      meta:
        grain: hospital admission and date with a blood culture
        options: [ase_lactate]
        key: [hadm_id, culture_date]
        skill: adult-sepsis-event
        row_count:
          equals: >-
            @blood_cultures as cultured inner join @admission_dates as admissions on cultured.subject_id =
            admissions.subject_id where cultured.calendar_day between admissions.first_day and admissions.last_day
        must:
          an event is an infection with a failing organ: >-
            (ase = 1) = (presumed_infection = 1 and greatest(vasopressor, ventilation, creatinine, bilirubin, platelets,
            case when $ase_lactate = 'true' then lactate end) = 1)
          only an event has an onset: (ase = 1) = (onset_date is not null) and (ase = 1) = (onset_type is not null)
          onset is the earliest date: onset_date <= culture_date and onset_date <= first_qad_date
        stated:
          days_before: culture_day - <n>'
          days_after: culture_day + <n>'
          community_days: admission_day + <n> then
          creatinine_times: as_compared('<n> * creatinine_baseline')
          bilirubin_times: as_compared('<n> * bilirubin_baseline')
          least_bilirubin: as_compared('bilirubin_max') >= <n>
          platelets: as_compared('platelets_min') < <n> and as_compared('platelets_baseline') >= <n>
          platelets_divisor: as_compared('platelets_baseline / <n>')
          least_lactate: as_compared('lactate_max') >= <n>
        known_rows: {demo: 296}
        methods: >-
          The Adult Sepsis Events of the US Centers for Disease Control and Prevention. Infection was presumed from a
          blood culture with {qualifying_days.days_needed} qualifying days of newly ordered antimicrobials, or fewer
          before death or transfer, beginning within {adult_sepsis_event.days_before} days of it. Organ dysfunction in
          the same window was a new vasopressor, new invasive ventilation, a doubled creatinine or bilirubin, or halved
          platelets. {ase_lactate}. The toolkit's criterion of filtration rate, its antivirals and its time frame for
          repeated events were not applied.
        citations:
          - CDC, Hospital Toolkit for Adult Sepsis Surveillance, 2018
          - Rhee et al., JAMA 2017;318:1241
        limits:
          - MIMIC-IV gives orders, not doses, and it has infusions and ventilation only in the ICU.
          - "Left out of the toolkit: the eGFR criterion, antivirals, comfort care as an early end, and the 14-day time frame for repeats."
          - One illness can give several rows, so count admissions. Baselines and qualifying days look ahead.
          - The rules come from quotations of the toolkit, not from its text. The baselines and `onset_date` are unconfirmed.
        projections:
          clif:
            description: >-
              The CDC's surveillance definition of sepsis, for each date of a finished hospitalization that has a blood
              culture. It needs 4 days of new antimicrobials and a failing organ, both beginning within 2 days of the culture.
              It covers wards as well as ICUs, and so has no stay. Dates are those of the zone `clif_timezone`.
            known_rows: {demo: 206}
            methods: >-
              The Adult Sepsis Events of the US Centers for Disease Control and Prevention. Infection was presumed from a
              blood culture with {qualifying_days.days_needed} qualifying days of newly given antimicrobials, or fewer
              before death or transfer, beginning within {adult_sepsis_event.days_before} days of it. Organ dysfunction in
              the same window was a new vasopressor, new invasive ventilation, a doubled creatinine or bilirubin, or halved
              platelets. {ase_lactate}. The toolkit's criterion of filtration rate, its antivirals and its time frame for
              repeated events were not applied.
            limits:
              - A site that exports only the ICU's doses misses many events, and takes a course begun on the ward for a new one.
              - "Left out of the toolkit: the eGFR criterion, antivirals, comfort care as an early end, and the 14-day time frame for repeats."
              - One illness can give several rows, so count hospitalizations. Baselines and qualifying days look ahead.
              - The rules come from quotations of the toolkit, not from its text. The baselines and `onset_date` are unconfirmed.
            columns:
              presumed_infection: >-
                1 if qualifying antimicrobial days begin in the window, and a course that begins in it is parenteral; else 0;
                NULL if the hospital reports no doses, or none of the patient's antimicrobials has a route.
              vasopressor: >-
                1 if, in the window, a vasopressor runs that did not run the day before; else 0; NULL if the hospital reports
                no continuous drugs.
              ventilation: >-
                1 if, in the window, invasive ventilation follows a day without; else 0; NULL if the hospital reports no
                respiratory support.
              creatinine: >-
                1 if one in the window is twice the baseline, without end-stage kidney disease; else 0; NULL without a result,
                or if it doubled and the hospitalization has no diagnosis code.
              ase: 1 with presumed infection and any of the six, else 0; NULL where a table that the hospital lacks could change that.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: culture_date, description: "The date of the blood culture, whatever its result. The window is 2 days on either side."}
      - {name: presumed_infection, description: "1 if qualifying antimicrobial days begin in the window, and a course that begins in it is parenteral; else 0."}
      - {name: first_qad_date, description: The earliest date on which such days begin; NULL without presumed infection.}
      - {name: vasopressor, description: "1 if, in the window, a vasopressor runs that did not run the day before; else 0."}
      - {name: ventilation, description: "1 if, in the window, invasive ventilation follows a day without; else 0."}
      - {name: creatinine, description: "1 if one in the window is twice the baseline, without end-stage kidney disease; else 0; NULL without a result."}
      - {name: bilirubin, description: "1 if one in the window is at least 2 mg/dL and twice the baseline; else 0; NULL without a result."}
      - {name: platelets, description: "1 if a count in the window is below 100 and at most half a baseline of at least 100; else 0; NULL without a result."}
      - {name: lactate, description: "1 if one in the window is at least 2 mmol/L; else 0; NULL without a result."}
      - {name: ase, description: "1 with presumed infection and any of the six, else 0."}
      - {name: onset_date, description: "The earliest of the culture, `first_qad_date` and the dates of organ dysfunction; NULL without an event."}
      - {name: onset_type, description: "`community` up to the day after admission, else `hospital`; NULL without an event."}
