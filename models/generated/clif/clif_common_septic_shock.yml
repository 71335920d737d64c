# Written by `make generate` from models/mimiciv/sepsis/septic_shock.yml. Edit that, not this.
models:
- name: clif_common_septic_shock
  description: '`septic_shock` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: septic_shock
      options: [shock_hours_after, shock_hours_before, shock_lactate_lookback_hours, shock_lactate_threshold]
