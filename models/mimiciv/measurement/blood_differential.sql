-- White cells by type, as counts and percentages. Items, units and valid ranges are in the seed lab_items.
with panel as (
    {{ lab_panel('blood_differential', [
        'wbc', 'basophils_abs', 'eosinophils_abs', 'lymphocytes_abs', 'monocytes_abs', 'neutrophils_abs',
        'basophils', 'eosinophils', 'lymphocytes', 'monocytes', 'neutrophils',
        'atypical_lymphocytes', 'bands', 'immature_granulocytes', 'metamyelocytes', 'nrbc',
    ]) }}
),

specimens as (
    select
        *,
        wbc > 0
        and (basophils > 0 or eosinophils > 0 or lymphocytes > 0 or monocytes > 0 or neutrophils > 0) as can_impute
    from panel
)

select
    subject_id,
    hadm_id,
    charttime,
    specimen_id,
    wbc,
    {{ absolute_count('basophils') }} as basophils_abs,
    {{ absolute_count('eosinophils') }} as eosinophils_abs,
    {{ absolute_count('lymphocytes') }} as lymphocytes_abs,
    {{ absolute_count('monocytes') }} as monocytes_abs,
    {{ absolute_count('neutrophils') }} as neutrophils_abs,
    basophils,
    eosinophils,
    lymphocytes,
    monocytes,
    neutrophils,
    atypical_lymphocytes,
    bands,
    immature_granulocytes,
    metamyelocytes,
    nrbc
from specimens
