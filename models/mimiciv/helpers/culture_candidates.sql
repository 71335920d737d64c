-- Each antibiotic order with every culture of the patient that lies in its window, before or after (Seymour 2016).
-- A culture at the very time of the order is on neither side; an untimed one of the same day is on both.
{{ culture_candidates(ref('antibiotic_orders'), ref('cultures')) }}
