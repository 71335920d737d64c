select * from {{ read_source('eicu_crd', 'careplangeneral') }} as careplangeneral
where cplgroup in ('Ventilation', 'Airway') or cplitemvalue = 'Comfort measures only'
