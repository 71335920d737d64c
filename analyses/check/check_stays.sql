-- How many ICU stays the database has.
{{ config(enabled=input_of('mimic-iv') != '') }}

select count(*) as stays from {{ ref('stg_icustays') }}
