-- Orders for non-steroidal anti-inflammatory drugs. Names are in the seed drug_names.
{{ prescriptions_of('nsaid', options=['drug_lists']) }}
