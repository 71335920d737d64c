-- Written by `make generate` from models/mimiciv/sepsis/steps/culture_candidates.sql. Edit that, not this.
-- Each antibiotic order with every culture of the patient that lies in its window, before or after (Seymour 2016).
-- An untimed culture of the same day is on both sides.
{{ culture_candidates(ref('m4bench_antibiotic_orders'), ref('m4bench_cultures'), option_is('simultaneous_culture', 'paired')) }}
