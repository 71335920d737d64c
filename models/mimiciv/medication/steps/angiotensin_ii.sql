-- Angiotensin II infusions, in mcg/kg/min. Empty where the drug is left out.
{{ infusions_of('angiotensin_ii') }}
