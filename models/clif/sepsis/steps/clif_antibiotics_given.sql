-- Each dose of a systemic antibiotic that was given, in any location. Rows of one drug at one time are one dose.
with doses as (
    select
        hospitalization_id as hadm_id,
        coalesce(med_category, 'unnamed') as antibiotic,
        admin_dttm as given_at,
        nullif(nullif(med_route_category, 'other'), 'unknown') as route,
        med_group
    from {{ ref('stg_clif_medication_admin_intermittent') }}
    where admin_dttm is not null and coalesce(mar_action_category, '') <> 'not_given' and coalesce(med_dose > 0, true)
),

categories as (
    select distinct antibiotic from doses
),

listed as (
    select
        categories.antibiotic,
        stems.kind
    from categories
    inner join {{ ref('clif_antimicrobials') }} as stems on {{ matches('categories.antibiotic', 'stems.pattern') }}
    union all
    select
        categories.antibiotic,
        case when known.drug_class = 'antifungal' then 'antifungal' else 'antibiotic' end as kind
    from categories
    inner join {{ ref('drug_names') }} as known on {{ contains('categories.antibiotic', 'known.fragment') }}
    where known.concept = 'antibiotic'
),

-- The name decides, since CLIF's group of qualifying antibiotics also holds antivirals, and a site may leave it empty.
named as (
    select
        antibiotic,
        case
            when bool_or(kind in ('antiviral', 'local')) then false
            -- By default, antifungals count.
            when bool_or(kind = 'antifungal') then {{ option('antibiotic_antifungals') }}
            else true
        end as is_antibiotic
    from listed
    group by antibiotic
),

-- What each route means, by the seed `words`.
routes as (
    {{ words_of('route', 'doses', 'route') }}
)

select
    admissions.subject_id,
    doses.hadm_id,
    doses.antibiotic,
    doses.given_at,
    bool_or(routes.value in ('iv', 'im')) as is_parenteral
from doses
inner join {{ ref('clif_admissions') }} as admissions on doses.hadm_id = admissions.hadm_id
left join named on doses.antibiotic = named.antibiotic
left join routes on doses.route = routes.wording
where
    -- For a name that no seed knows, the site's word is taken.
    coalesce(named.is_antibiotic, doses.med_group = 'cms_sepsis_qualifying_antibiotics')
    and (routes.value in ('iv', 'im', 'enteral') or doses.route is null)
group by admissions.subject_id, doses.hadm_id, doses.antibiotic, doses.given_at
