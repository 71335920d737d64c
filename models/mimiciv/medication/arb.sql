-- Orders for angiotensin II receptor blockers. Names are in the seed drug_names.
{{ prescriptions_of('arb') }}
