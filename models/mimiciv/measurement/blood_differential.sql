-- White cells by type, as counts and percentages. Items, units and valid ranges are in the seed lab_items.
with panel as (
    {{ lab_panel('blood_differential', [
        'wbc', 'basophils_abs', 'eosinophils_abs', 'lymphocytes_abs', 'monocytes_abs', 'neutrophils_abs',
        'basophils', 'eosinophils', 'lymphocytes', 'monocytes', 'neutrophils',
        'atypical_lymphocytes', 'bands', 'immature_granulocytes', 'metamyelocytes', 'nrbc',
    ], options=['implausible_values', 'results_as_text']) }}
),

specimens as (
    select
        *,
        wbc > 0
        and (basophils > 0 or eosinophils > 0 or lymphocytes > 0 or monocytes > 0 or neutrophils > 0) as can_impute
    from panel
),

-- An absolute count is as measured, or else from its percentage where the differential has any.
counts as (
    select
        *,
        coalesce(basophils_abs, case when can_impute then basophils * wbc / 100 end) as basophils_count,
        coalesce(eosinophils_abs, case when can_impute then eosinophils * wbc / 100 end) as eosinophils_count,
        coalesce(lymphocytes_abs, case when can_impute then lymphocytes * wbc / 100 end) as lymphocytes_count,
        coalesce(monocytes_abs, case when can_impute then monocytes * wbc / 100 end) as monocytes_count,
        coalesce(neutrophils_abs, case when can_impute then neutrophils * wbc / 100 end) as neutrophils_count
    from specimens
)

select
    subject_id,
    hadm_id,
    charttime,
    specimen_id,
    wbc,
    {{ rounded('basophils_count', 4) }} as basophils_abs,
    {{ rounded('eosinophils_count', 4) }} as eosinophils_abs,
    {{ rounded('lymphocytes_count', 4) }} as lymphocytes_abs,
    {{ rounded('monocytes_count', 4) }} as monocytes_abs,
    {{ rounded('neutrophils_count', 4) }} as neutrophils_abs,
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
from counts
