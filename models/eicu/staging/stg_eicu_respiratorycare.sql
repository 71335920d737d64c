select
    patientunitstayid,
    respcarestatusoffset,
    airwaytype,
    {{ without_trailing_zeros('airwaysize') }} as airwaysize,
    {{ without_trailing_zeros('airwayposition') }} as airwayposition,
    {{ without_trailing_zeros('cuffpressure') }} as cuffpressure,
    {{ without_trailing_zeros('setapneatv') }} as setapneatv
from {{ read_source('eicu_crd', 'respiratorycare') }} as respiratorycare
