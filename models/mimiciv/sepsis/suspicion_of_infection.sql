-- Each antibiotic order with the culture that makes it a suspected infection (Seymour 2016):
-- the earliest of those before the order, or else the earliest of those after it.
{{ pair_cultures(ref('antibiotic_orders'), ref('culture_candidates'), culture_choices().concept) }}
