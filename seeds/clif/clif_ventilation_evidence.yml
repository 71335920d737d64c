seeds:
  - name: clif_ventilation_evidence
    description: >-
      The class of respiratory support that each device shows, and each mode where no device is named. At one time, the
      lowest priority wins. `Extubated` is no class: it only ends invasive ventilation.
