-- Every row, since their number shows whether a stay's doses were charted here.
select * from {{ read_source('mimiciv_hosp', 'emar') }} as emar
