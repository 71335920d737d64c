-- Each local date on which a patient had blood cultured, whatever grew.
select distinct
    subject_id,
    {{ day_of(site_time('charttime')) }} as calendar_day
from {{ ref('clif_cultures') }}
where specimen = 'blood_buffy'
