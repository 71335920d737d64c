-- Written by `make generate` from models/mimiciv/sepsis/suspicion_of_infection.sql. Edit that, not this.
-- Each antibiotic order with the culture that makes it a suspected infection (Seymour 2016):
-- the earliest of those before the order, or else the earliest of those after it.
{{ pair_cultures(ref('m4bench_antibiotic_orders'), ref('m4bench_culture_candidates'), culture_choices().concept) }}
