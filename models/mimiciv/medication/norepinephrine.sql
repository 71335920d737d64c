-- Norepinephrine infusions, in mcg/kg/min. A rate in mg/kg/min with a weight of exactly 1 kg is only mislabelled.
{{ infusions_of(
    'norepinephrine',
    rate="case when rateuom = 'mg/kg/min' and coalesce(patientweight, 0) <> 1 then rate * 1000 else rate end"
) }}
