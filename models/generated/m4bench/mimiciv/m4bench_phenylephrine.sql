-- Written by `make generate` from models/mimiciv/medication/phenylephrine.sql. Edit that, not this.
-- Phenylephrine infusions, in mcg/kg/min.
{{ infusions_of('phenylephrine') }}
