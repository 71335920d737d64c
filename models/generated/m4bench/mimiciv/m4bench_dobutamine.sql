-- Written by `make generate` from models/mimiciv/medication/dobutamine.sql. Edit that, not this.
-- Dobutamine infusions, in mcg/kg/min as charted.
{{ infusions_of('dobutamine') }}
