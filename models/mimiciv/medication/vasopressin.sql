-- Vasopressin infusions, in units/hour.
{{ infusions_of('vasopressin') }}
