-- Written by `make generate` from models/eicu/measurement/eicu_pivoted_o2.sql. Edit that, not this.
-- Oxygen delivery as charted by nurses. Labels and valid ranges are in the seed eicu_nursing_items.
{{ nursing_pivot('pivoted_o2', ['o2_flow', 'o2_device', 'etco2'], texts=['o2_device'], options=['results_as_text']) }}
