-- Written by `make generate` from models/mimiciv/medication/vasopressin.sql. Edit that, not this.
-- Vasopressin infusions, in units/hour.
{{ infusions_of('vasopressin') }}
