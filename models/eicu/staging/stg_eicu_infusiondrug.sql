select
    infusiondrugid,
    patientunitstayid,
    infusionoffset,
    drugname,
    {{ without_trailing_zeros('drugrate') }} as drugrate,
    {{ number_in('patientweight', '^ *(-?[0-9]*[.]?[0-9]+)[.]? *$') }} as patientweight
from {{ read_source('eicu_crd', 'infusiondrug') }} as infusiondrug
