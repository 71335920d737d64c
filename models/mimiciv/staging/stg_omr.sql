select omr.* from {{ read_source('mimiciv_hosp', 'omr') }} as omr
where omr.result_name in ('Height (Inches)', 'Height')
