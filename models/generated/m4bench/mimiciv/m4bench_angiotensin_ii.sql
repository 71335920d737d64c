-- Written by `make generate` from models/mimiciv/medication/steps/angiotensin_ii.sql. Edit that, not this.
-- Angiotensin II infusions, in mcg/kg/min. Empty where the drug is left out.
{{ infusions_of('angiotensin_ii') }}
