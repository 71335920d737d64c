-- Written by `make generate` from models/mimiciv/medication/milrinone.sql. Edit that, not this.
-- Milrinone infusions, in mcg/kg/min as charted.
{{ infusions_of('milrinone') }}
