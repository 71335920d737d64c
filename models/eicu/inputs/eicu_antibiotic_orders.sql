-- Systemic antibiotics, numbered within each stay: orders that their name, class or code shows to be one, charted
-- courses, and the first mention of each in the treatment list. The stay stands in for the patient.
with orders as (
    select
        *,
        drugname as drug,
        upper(trim(coalesce(routeadmin, ''))) as route
    from {{ ref('stg_eicu_medication') }}
    where
        coalesce(drugordercancelled, 'No') = 'No'
        -- An order that stops before it starts is left out. An offset of 0 means that the time is unknown.
        and (coalesce(nullif(drugstopoffset, 0) >= nullif(drugstartoffset, 0), true) {{ quirk_reversed_intervals() }})
),

-- Each ordered `drug` whose name holds an antibiotic's fragment from the seed drug_names, and if it `is_antifungal`.
named as (
    {{ drugs_named_for('antibiotic', 'orders', options=['drug_lists']) }}
),

judged as (
    select
        *,
        -- Copied by `make generate` from antibiotic, step judged.
        -- Local forms and allergy tests, by a fragment anywhere in the name and in any letter case.
        {{ contains_any('drug', ['cream', 'desensitization', 'gel', 'ophth oint']) }}
        or (
            {{ contains_any('drug', ['bactroban', 'mupirocin', 'neomycin', 'lock', 'irrigation', 'graded challenge']) }}
            {{ quirk_drug_lists__names() }}
        ) as is_not_systemic,
        -- End of the copy.
        {{ contains_any('drug', ['consult', 'pharmacy to dose', 'trough', 'level']) }} as is_no_dose,
        -- Routes are free text, so they are searched for fragments too. A nasogastric tube is no nasal route.
        route in ('AD', 'AS', 'AU', 'OD', 'OS', 'OU', 'TP', 'NAS')
        or {{ contains_any('route', ['ear', 'eye', 'top', 'nare', 'nostril', 'nasal', 'nasl', 'oph', 'irrig']) }}
        or {{ contains_any('route', ['inh', 'neb', 'vagin']) }} as is_local_route
    from orders
),

-- The entries whose path the seed eicu_treatments lists as an antibiotic or, by its `measure`, an antifungal.
treatments as (
    {{ treatments_for('antibiotic') }}
),

antibiotics as (
    select
        judged.patientunitstayid,
        coalesce(judged.drugname, codes.drug, 'unnamed antibiotic') as antibiotic,
        coalesce(nullif(judged.drugstartoffset, 0), nullif(judged.drugorderoffset, 0)) as startoffset,
        nullif(judged.drugstopoffset, 0) as stopoffset,
        'medication' as antibiotic_source
    from judged
    left join named on judged.drug = named.drug
    left join {{ ref('eicu_medications') }} as codes
        on judged.drughiclseqno = codes.drughiclseqno and codes.concept in ('antibiotic', 'topical_antibiotic')
    where
        -- The therapeutic class 19 is that of the antibiotics.
        (named.drug is not null or judged.gtc = 19 or codes.concept = 'antibiotic')
        {% if option('antibiotic_antifungals') == 'false' %}
        -- By default, antifungals do count.
        and not coalesce(named.is_antifungal, false)
        {% endif %}
        and coalesce(codes.concept, '') <> 'topical_antibiotic'
        and not coalesce(judged.is_not_systemic or judged.is_no_dose, false)
        and not judged.is_local_route
    union all
    select
        patientunitstayid,
        treatmentstring as antibiotic,
        min(treatmentoffset) as startoffset,
        cast(null as integer) as stopoffset,
        'treatment' as antibiotic_source
    from treatments
    where
        not {{ contains('treatmentstring', "'prophyla'") }}
        and ({{ option('antibiotic_antifungals') }} or measure <> 'antifungal')
    group by patientunitstayid, treatmentstring
),

timed as (
    select
        patientunitstayid as filed_under,
        antibiotic,
        {{ at_offset('startoffset') }} as starttime,
        {{ at_offset('stopoffset') }} as stoptime,
        antibiotic_source
    from antibiotics
    union all
    select
        stay_id as filed_under,
        antibiotic,
        starttime,
        stoptime,
        antibiotic_source
    from {{ ref('eicu_common_antibiotic_courses') }}
),

linked as (
    select
        stays.patientunitstayid,
        stays.filed_under,
        timed.antibiotic,
        timed.starttime + stays.shift * interval '1' minute as starttime,
        timed.stoptime + stays.shift * interval '1' minute as stoptime,
        timed.antibiotic_source
    from timed
    inner join {{ ref('eicu_linked_stays') }} as stays on timed.filed_under = stays.filed_under
),

-- An order can be filed under several stays. It counts once, under the stay's own if it is there.
ranked as (
    select
        *,
        dense_rank() over (
            partition by patientunitstayid, antibiotic, starttime
            order by filed_under = patientunitstayid desc, filed_under asc
        ) as filing
    from linked
    where
        filed_under = patientunitstayid
        -- One of an earlier stay counts if it is known to reach this one, and began at most a year before it.
        or (
            (starttime >= {{ unit_admission() }} or stoptime > {{ unit_admission() }})
            and starttime >= {{ unit_admission() }} - interval '365' day
        )
)

select
    patientunitstayid as subject_id,
    patientunitstayid as stay_id,
    patientunitstayid as hadm_id,
    row_number() over (
        partition by patientunitstayid
        order by starttime nulls first, antibiotic, antibiotic_source, stoptime nulls first
    ) as ab_id,
    antibiotic,
    starttime as antibiotic_time,
    stoptime as antibiotic_stop,
    antibiotic_source
from ranked
where filing = 1
