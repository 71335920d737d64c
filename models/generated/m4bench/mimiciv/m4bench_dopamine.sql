-- Written by `make generate` from models/mimiciv/medication/dopamine.sql. Edit that, not this.
-- Dopamine infusions, in mcg/kg/min as charted.
{{ infusions_of('dopamine') }}
