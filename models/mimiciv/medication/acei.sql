-- Orders for angiotensin-converting-enzyme inhibitors. Names are in the seed drug_names.
{{ prescriptions_of('acei') }}
