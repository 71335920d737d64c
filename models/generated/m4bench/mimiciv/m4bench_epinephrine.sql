-- Written by `make generate` from models/mimiciv/medication/epinephrine.sql. Edit that, not this.
-- Epinephrine infusions, in mcg/kg/min as charted.
{{ infusions_of('epinephrine') }}
