-- Each antibiotic order with every culture of the patient that lies in its window, before or after (Seymour 2016).
-- An untimed culture of the same day is on both sides.
{{ culture_candidates(ref('antibiotic_orders'), ref('cultures'), option_is('simultaneous_culture', 'paired')) }}
