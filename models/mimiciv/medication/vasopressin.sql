-- Vasopressin infusions, in units/hour.
{{ infusions_of('vasopressin', rate="case when rateuom = 'units/min' then rate * 60 else rate end") }}
