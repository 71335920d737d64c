# Written by `make generate` from models/mimiciv/medication/steps/infusion_runs.yml. Edit that, not this.
models:
- name: clif_common_infusion_runs
  description: '`infusion_runs` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: infusion_runs
      options: [infusion_gap_minutes, infusion_min_minutes]
