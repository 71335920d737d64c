-- When each vasoactive drug ran, from point readings. `vaso_rate` is in the drug's unit on MIMIC-IV, or NULL for
-- "given, dose unknown": a rate in mL or without a unit, a missing weight, or a dose beyond belief.
with doses as (
    {{ charted_doses() }}
),

{{ held_infusions() }}
