-- Blood gases, one row per draw, with FiO2 as a fraction. Tests and valid ranges are in the seed eicu_lab_items.
{{ revised_lab_panel('pivoted_bg', ['fio2', 'pao2', 'paco2', 'ph', 'aniongap', 'basedeficit', 'baseexcess', 'peep']) }}
