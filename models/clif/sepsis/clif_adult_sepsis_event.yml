# Written by `make generate` from models/mimiciv/sepsis/adult_sepsis_event.yml. Edit that, not this.
models:
- name: clif_adult_sepsis_event
  description: The CDC's surveillance definition of sepsis, for each date of a finished hospitalization that has a blood culture.
    It needs 4 days of new antimicrobials and a failing organ, both beginning within 2 days of the culture. It covers wards
    as well as ICUs, and so has no stay. Dates are those of the zone `clif_timezone`.
  config:
    alias: adult_sepsis_event
    tags:
    - extension
    meta:
      grain: hospital admission and date with a blood culture
      key:
      - hospitalization_id
      - culture_date
      must:
        an event is an infection with a failing organ: (ase = 1) = (presumed_infection = 1 and greatest(vasopressor, ventilation,
          creatinine, bilirubin, platelets, case when $ase_lactate = 'true' then lactate end) = 1)
        only an event has an onset: (ase = 1) = (onset_date is not null) and (ase = 1) = (onset_type is not null)
        onset is the earliest date: onset_date <= culture_date and onset_date <= first_qad_date
      methods: The Adult Sepsis Events of the US Centers for Disease Control and Prevention. Infection was presumed from a
        blood culture with {qualifying_days.days_needed} qualifying days of newly given antimicrobials, or fewer before death
        or transfer, beginning within {adult_sepsis_event.days_before} days of it. Organ dysfunction in the same window was
        a new vasopressor, new invasive ventilation, a doubled creatinine or bilirubin, or halved platelets. {ase_lactate}.
        The toolkit's criterion of filtration rate, its antivirals and its time frame for repeated events were not applied.
      citations:
      - CDC, Hospital Toolkit for Adult Sepsis Surveillance, 2018
      - Rhee et al., JAMA 2017;318:1241
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - A site that exports only the ICU's doses misses many events, and takes a course begun on the ward for a new one.
      - 'Left out of the toolkit: the eGFR criterion, antivirals, comfort care as an early end, and the 14-day time frame
        for repeats.'
      - One illness can give several rows, so count hospitalizations. Baselines and qualifying days look ahead.
      - The rules come from quotations of the toolkit, not from its text. The baselines and `onset_date` are unconfirmed.
      row_count:
        equals: '@clif_blood_cultures as cultured inner join @clif_admission_dates as admissions on cultured.subject_id =
          admissions.subject_id where cultured.calendar_day between admissions.first_day and admissions.last_day'
      known_rows:
        demo: 206
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: culture_date
    description: The date of the blood culture, whatever its result. The window is 2 days on either side.
  - name: presumed_infection
    description: 1 if qualifying antimicrobial days begin in the window, and a course that begins in it is parenteral; else
      0; NULL if the hospital reports no doses, or none of the patient's antimicrobials has a route.
  - name: first_qad_date
    description: The earliest date on which such days begin; NULL without presumed infection.
  - name: vasopressor
    description: 1 if, in the window, a vasopressor runs that did not run the day before; else 0; NULL if the hospital reports
      no continuous drugs.
  - name: ventilation
    description: 1 if, in the window, invasive ventilation follows a day without; else 0; NULL if the hospital reports no
      respiratory support.
  - name: creatinine
    description: 1 if one in the window is twice the baseline, without end-stage kidney disease; else 0; NULL without a result,
      or if it doubled and the hospitalization has no diagnosis code.
  - name: bilirubin
    description: 1 if one in the window is at least 2 mg/dL and twice the baseline; else 0; NULL without a result.
  - name: platelets
    description: 1 if a count in the window is below 100 and at most half a baseline of at least 100; else 0; NULL without
      a result.
  - name: lactate
    description: 1 if one in the window is at least 2 mmol/L; else 0; NULL without a result.
  - name: ase
    description: 1 with presumed infection and any of the six, else 0; NULL where a table that the hospital lacks could change
      that.
  - name: onset_date
    description: The earliest of the culture, `first_qad_date` and the dates of organ dysfunction; NULL without an event.
  - name: onset_type
    description: '`community` up to the day after admission, else `hospital`; NULL without an event.'
