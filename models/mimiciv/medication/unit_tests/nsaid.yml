unit_tests:
  # Every listed name counts. An order with two of them gives one row, and its repeat another. Ketorolac and Lisinopril
  # give none.
  - name: nsaid_finds_each_name
    model: nsaid
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('drug_names'), format: sql, fixture: whole_seed}
      - input: ref('stg_prescriptions')
        format: csv
        rows: |
          drug
          Aspirin
          Bromfenac
          Celecoxib
          Diclofenac
          Diflunisal
          Etodolac
          Fenoprofen
          Flurbiprofen
          Ibuprofen
          Indomethacin
          Ketoprofen
          Mefenamic acid
          Meloxicam
          Nabumetone
          Naproxen
          Nepafenac
          Oxaprozin
          Piroxicam
          Sulindac
          Tolmetin
          Baby ASPIRIN or Ibuprofen gel
          Baby ASPIRIN or Ibuprofen gel
          Ketorolac
          Lisinopril
    expect:
      format: csv
      rows: |
        nsaid
        Aspirin
        Bromfenac
        Celecoxib
        Diclofenac
        Diflunisal
        Etodolac
        Fenoprofen
        Flurbiprofen
        Ibuprofen
        Indomethacin
        Ketoprofen
        Mefenamic acid
        Meloxicam
        Nabumetone
        Naproxen
        Nepafenac
        Oxaprozin
        Piroxicam
        Sulindac
        Tolmetin
        Baby ASPIRIN or Ibuprofen gel
        Baby ASPIRIN or Ibuprofen gel
