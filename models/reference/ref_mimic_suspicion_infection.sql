-- M4Bench's suspected infection. Unlike in the concept, an untimed culture comes first in its day, a positive culture
-- is not preferred, and a cancelled one counts as positive.
{{ pair_cultures(ref('m4bench_antibiotic_orders'), ref('m4bench_culture_candidates'), culture_choices().reference) }}
