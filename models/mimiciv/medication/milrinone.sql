-- Milrinone infusions, in mcg/kg/min as charted.
{{ infusions_of('milrinone') }}
