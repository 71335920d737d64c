-- The latest laboratory results and when each was drawn, at those hours only that bring a new one.
{{ latest_readings([
    'lactate', 'creatinine', 'bun', 'sodium', 'potassium', 'bicarbonate', 'glucose', 'bilirubin', 'platelets',
    'wbc', 'hemoglobin', 'inr', 'ph', 'pao2', 'paco2', 'base_excess', 'methemoglobin', 'chloride', 'calcium',
    'calcium_ionized', 'magnesium', 'phosphate', 'glucose_bedside', 'albumin', 'bilirubin_direct', 'alt', 'ast',
    'alp', 'ck', 'ck_mb', 'troponin_t', 'crp', 'mcv', 'mch', 'mchc', 'neutrophils', 'lymphocytes', 'bands', 'ptt',
    'fibrinogen'
]) }}
