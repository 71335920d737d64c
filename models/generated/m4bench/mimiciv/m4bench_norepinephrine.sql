-- Written by `make generate` from models/mimiciv/medication/norepinephrine.sql. Edit that, not this.
-- Norepinephrine infusions, in mcg/kg/min. A rate in mg/kg/min with a weight of exactly 1 kg is only mislabelled.
{{ infusions_of('norepinephrine') }}
