-- M4Bench's urine output rate. Unlike in the concept, all windows and gaps are elapsed time,
-- and results pass through 3 decimals.
{{ urine_output_rates(
    ref('m4bench_urine_collections'), counting=reference_rules().urine_counting, via=reference_rules().decimals
) }}
