-- Phenylephrine infusions, in mcg/kg/min.
{{ infusions_of('phenylephrine') }}
