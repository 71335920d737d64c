-- The shared step bedside_facts, under the name by which `study.stays` finds each database's.
select * from {{ ref('clif_common_bedside_facts') }}  -- noqa: AM04
