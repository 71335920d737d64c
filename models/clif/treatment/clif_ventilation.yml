# Written by `make generate` from models/mimiciv/treatment/ventilation.yml. Edit that, not this.
models:
- name: clif_ventilation
  description: Episodes of respiratory support in six classes, from 24 hours before ICU entry to ICU exit. An episode is a
    run of observations of one class, each less than 14 hours after the one before. It lasts until the next observation of
    any class, if that is as near. A device is an observation, and so is a ventilator mode in a row that names no device,
    though a single such mode makes no episode. `Other`, a T-piece and blow-by only end invasive ventilation.
  config:
    alias: ventilation
    tags: []
    meta:
      grain: episode of respiratory support
      key:
      - stay_id
      - starttime
      intervals:
        within:
        - stay_id
      must:
        the episode has an end and a class: endtime is not null and ventilation_status is not null
      methods: Episodes of respiratory support, classed from the charted device as invasive ventilation, non-invasive ventilation,
        tracheostomy, high-flow oxygen, other supplemental oxygen or none. A ventilator mode without a device counted as invasive
        ventilation. An episode was a run of observations of one class, each less than {ventilation.gap_hours} hours after
        the previous one. {ventilation_gap_count}. {lone_items}.
      citations:
      - Ferreyro et al., JAMA 2020, doi:10.1001/jama.2020.9524 (the non-invasive classes)
      - mimic-code (MIT Laboratory for Computational Physiology), concept ventilation
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - CLIF records no intubation or extubation, so the ends of an episode can be hours late or early.
      - A ventilator mode with no device near it counts as invasive, though it may have been given by mask.
      - Time without an episode is not known to be free of support, and without the table there is no episode.
      row_count:
        at_most: '@clif_ventilation_observations'
      known_rows:
        demo:
          corrected: 237
          m4bench: 217
          mimic-code: 217
  data_tests:
  - checks
  columns:
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: starttime
    description: The episode's first observation.
  - name: endtime
    description: The next observation after the episode if that is near enough, or else its own last.
  - name: ventilation_status
    description: Tracheostomy, InvasiveVent, NonInvasiveVent, HFNC, SupplementalOxygen, or the text None.
