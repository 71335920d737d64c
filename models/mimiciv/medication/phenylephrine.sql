-- Phenylephrine infusions, in mcg/kg/min.
{{ infusions_of(
    'phenylephrine',
    rate="case when rateuom = 'mcg/min' then rate / nullif(patientweight, 0) else rate end"
) }}
