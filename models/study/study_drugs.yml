models:
  - name: study_drugs
    description: >-
      Doses given, infusions and orders of the drugs and blood products in the seed `drugs`, each in one unit and with
      its class's equivalent dose. A row goes to every ICU stay of its admission, on the ward and in the emergency
      department too. Times are hours since ICU entry. Never add orders to doses given.
    config:
      alias: drugs
      meta:
        grain: dose given, infusion or order
        key: [source, stay_id, drug, nth]
        row_count:
          equals: "@stay_drugs where rejection is null"
        must:
          a row has a start, and is not recorded before it: start_hour is not null and recorded_hour >= start_hour
          a row does not end before it starts: end_hour >= start_hour
          an administration ends when it starts: evidence <> 'administration' or end_hour is not distinct from start_hour
          only an order has doses a day: evidence = 'order' or doses_per_day is null
          a dose is positive: dose > 0
          an equivalent names its drug: equivalent_dose is null or equivalent_of is not null
          a route is systemic: route in ('iv', 'im', 'sc', 'enteral', 'rectal', 'transdermal')
        known_rows:
          mimic-iv: {demo: 12901}
          eicu: {demo: 48719}
          clif: {demo: 5975}
        methods: >-
          The systemic drugs and blood products of each admission, identified by ingredient from their names, items or
          codes. {emergency_hours}. Doses were converted to one unit for each ingredient, and to hydrocortisone, oral
          morphine or oral furosemide.
        methods_on:
          mimic-iv eicu: >-
            Doses charted as given and infusions were preferred to orders: an order was left out if it was cancelled, if
            the stay's doses were charted, or if it overlapped a dose or infusion of the same ingredient and route.
            {as_needed_orders}. A dose that was charted in two tables was counted once. Ranges, tablets and orders by
            weight had no dose.
          clif: Only doses given and infusions were recorded, and no orders.
        citations:
          - Liu et al., Allergy Asthma Clin Immunol 2013;9:30
          - Barr et al., Crit Care Med 2013;41:263
          - Dowell et al., MMWR Recomm Rep 2022;71(RR-3):1
          - Felker et al., N Engl J Med 2011;364:797
        limits:
          - An order shows intent, and may never have been given. On eICU, all but infusions, blood and albumin are orders.
          - >-
            MIMIC-IV's record of doses given came in from about 2014, so a study of doses given is one of later years.
            See `doses_charted` in `study.stays`.
          - >-
            A stay without a row was unexposed only if its hospital charts such rows: see the columns
            `hospital_charts_*` of `study.stays`.
          - Many doses are unknown, such as those of eICU's infusions in mL an hour. A total without them is too low.
          - Equivalent doses are conventions, and the sources differ on them.
    data_tests: [checks]
    columns:
      - {name: source, description: "The database: `mimic-iv`, `eicu` or `clif`."}
      - {name: stay_id, description: "The ICU stay, as in `study.stays`. Join on `source` too."}
      - {name: drug, description: "The ingredient or blood product, such as `hydrocortisone` or `red_cells`."}
      - {name: drug_class, description: "Its class, such as `corticosteroid` or `blood_product`."}
      - {name: evidence, description: "`administration` for one dose given, `infusion` for an interval of one, or `order`."}
      - {name: start_hour, description: The start; negative before ICU entry., config: {meta: {unit: h}}}
      - {name: end_hour, description: "The end; NULL if it is unknown. An administration, or the order of a single dose, ends when it starts.", config: {meta: {unit: h}}}
      - {name: route, description: "`iv`, `im`, `sc`, `enteral`, `rectal` or `transdermal`; NULL if it is unknown."}
      - {name: dose, description: "In `unit`: the amount of an administration, of an infusion's whole interval, or of one dose of an order. NULL if it is unknown."}
      - {name: unit, description: "The drug's one unit: `mg`, `mcg`, `g`, `units` or `mL`."}
      - {name: doses_per_day, description: "How often an order is due; NULL for a single dose, or if it is unknown."}
      - {name: equivalent_dose, description: "The dose as `equivalent_of`; NULL without a dose, or without a factor for the route."}
      - {name: equivalent_of, description: "`hydrocortisone mg`, `oral morphine mg` or `oral furosemide mg`; NULL for other drugs."}
      - {name: subclass, description: "A group within the class, such as `benzodiazepine`; NULL for most drugs."}
      - {name: recorded_hour, description: "When the row was entered, but never before its start.", config: {meta: {unit: h}}}
      - {name: nth, description: "The row's number among the stay's rows of this drug, from 1, by `start_hour`."}
unit_tests:
  # An unknown route has an equivalent only where both factors agree, and a rectal dose has none.
  - name: study_drugs_have_the_equivalent_of_their_route
    model: study_drugs
    given:
      - {input: ref('drugs'), format: sql, fixture: whole_seed}
      - input: ref('stay_drugs')
        format: csv
        rows: |
          source,stay_id,drug,start_hour,route,dose,rejection
          eicu,1,morphine,1,enteral,10,
          eicu,1,morphine,2,sc,10,
          eicu,1,morphine,3,,10,
          eicu,1,morphine,4,rectal,10,
          eicu,1,morphine,0,iv,10,as needed
          eicu,1,prednisone,1,,10,
          eicu,1,oxycodone,1,iv,10,
          mimic-iv,1,morphine,5,iv,,
    expect:
      format: csv
      rows: |
        source,drug,nth,drug_class,unit,equivalent_dose,equivalent_of
        eicu,morphine,1,opioid,mg,10,oral morphine mg
        eicu,morphine,2,opioid,mg,30,oral morphine mg
        eicu,morphine,3,opioid,mg,,oral morphine mg
        eicu,morphine,4,opioid,mg,,oral morphine mg
        eicu,prednisone,1,corticosteroid,mg,40,hydrocortisone mg
        eicu,oxycodone,1,opioid,mg,,oral morphine mg
        mimic-iv,morphine,1,opioid,mg,,oral morphine mg
