models:
  - name: study_hourly
    description: >-
      What had been recorded of each ICU stay by each whole hour from entry: the latest vital signs and results with
      their age, urine, vasopressor dose and SOFA. They include the 48 features of the YAIB benchmark. A value appears once it was stored, not when it was charted. It is
      carried forward however old it is, from up to 7 days before entry, so bound it by its `_age`.
    config:
      alias: hourly
      meta:
        grain: ICU stay and hour
        key: [source, stay_id, hour]
        row_count:
          one_row_per: "@study_clock"
        sequence: {column: hour, within: [source, stay_id], from: 0}
        must:
          no value comes from the future: >-
            least(
            heart_rate_age, sbp_age, dbp_age, mbp_age, resp_rate_age, temperature_age,
            spo2_age, gcs_age, weight_age, invasive_ventilation_age, pao2fio2ratio_age, lactate_age,
            creatinine_age, bun_age, sodium_age, potassium_age, bicarbonate_age, glucose_age,
            bilirubin_age, platelets_age, wbc_age, hemoglobin_age, inr_age,
            fio2_age, ph_age, pao2_age, paco2_age, base_excess_age, methemoglobin_age, chloride_age,
            calcium_age, calcium_ionized_age, magnesium_age, phosphate_age, glucose_bedside_age, albumin_age,
            bilirubin_direct_age, alt_age, ast_age, alp_age, ck_age, ck_mb_age, troponin_t_age, crp_age,
            mcv_age, mch_age, mchc_age, neutrophils_age, lymphocytes_age, bands_age, ptt_age, fibrinogen_age
            ) >= 0
          a value comes with its age: >-
            (heart_rate is null) = (heart_rate_age is null) and (creatinine is null) = (creatinine_age is null)
          the flags are 0 or 1: >-
            vasopressor in (0, 1) and invasive_ventilation in (0, 1)
            and aki_assessable is not null and aki_assessable in (0, 1)
          a day's urine includes the last 6 hours': urine_6h_ml >= 0 and urine_6h_ml <= urine_24h_ml
          only a vasopressor has a dose: coalesce(norepinephrine_equivalent_dose, 0) = 0 or coalesce(vasopressor, 0) = 1
          no vasopressor is a dose of 0: vasopressor <> 0 or coalesce(norepinephrine_equivalent_dose, 1) = 0
          an unknown vasopressor has no dose: vasopressor is not null or norepinephrine_equivalent_dose is null
          SOFA scores what was measured in the last day: >-
            (sofa_cns is not null or gcs_age >= 24) and (sofa_cardiovascular is not null or mbp_age >= 24)
            and (sofa_coagulation is not null or platelets_age >= 24) and (sofa_liver is not null or bilirubin_age >= 24)
            and (sofa_renal is not null or creatinine_age >= 24)
            and (sofa_respiration is not null or pao2fio2ratio_age >= 24)
          SOFA scores nothing that is not shown: >-
            (sofa_cns is null or gcs is not null) and (sofa_respiration is null or pao2fio2ratio is not null)
          SOFA is 0 to 24: sofa is not null and sofa between 0 and 24
        known_rows: {mimic-iv: {demo: 12428}, eicu: {demo: 147645}, clif: {demo: 12215}}
        methods: >-
          The latest vital signs and laboratory results, urine output, vasopressor dose and Sequential Organ Failure
          Assessment (SOFA) of each ICU stay at each whole hour from entry. A value counted from the time that it was
          stored, or from its charted time where that was unknown. An infusion's rate held until a new rate or a stop had
          been stored. {gcs_intubated}. {nee_formula}.
        methods_on:
          clif: Only laboratory results had a time of storage.
        citations:
          - Vincent et al., Intensive Care Med 1996;22:707
          - Goradia et al., J Crit Care 2021
          - van de Water et al., ICLR 2024 (YAIB)
        limits:
          - A row without a time of storage is recorded when charted, as are eICU's infusions, treatments, care plans and admission weight, and all of CLIF but its labs.
          - The rows stop at ICU exit, so their number gives away the length of stay.
          - MIMIC-IV can store a drug's first or second bag hours late, and until then `vasopressor` is 0; a stop counts from its own time, whenever it was entered.
          - Discharge codes and eICU's past history have no time, so `aki_assessable` misses much chronic dialysis; exclude it by `study.stays`.
          - The urine sums leave out what came back with a bladder irrigation, and a result beyond the assay's range shows as its limit.
    data_tests: [checks]
    columns:
      - {name: source, description: "The database: `mimic-iv`, `eicu` or `clif`."}
      - {name: stay_id, description: "The ICU stay, as in `study.stays`. Join on `source` too."}
      - {name: hour, description: The whole hours since ICU entry. Hour 0 is the moment of entry., config: {meta: {unit: h}}}
      - {name: heart_rate, description: The latest heart rate., config: {meta: {unit: /min}}}
      - {name: heart_rate_age, description: "The time since `heart_rate` was charted.", config: {meta: {unit: h}}}
      - {name: sbp, description: "The latest systolic pressure, arterial or by cuff.", config: {meta: {unit: mmHg}}}
      - {name: sbp_age, description: "The time since `sbp` was charted.", config: {meta: {unit: h}}}
      - {name: dbp, description: "The latest diastolic pressure, arterial or by cuff.", config: {meta: {unit: mmHg}}}
      - {name: dbp_age, description: "The time since `dbp` was charted.", config: {meta: {unit: h}}}
      - {name: mbp, description: "The latest mean pressure, arterial or by cuff.", config: {meta: {unit: mmHg}}}
      - {name: mbp_age, description: "The time since `mbp` was charted.", config: {meta: {unit: h}}}
      - {name: resp_rate, description: The latest respiratory rate., config: {meta: {unit: /min}}}
      - {name: resp_rate_age, description: "The time since `resp_rate` was charted.", config: {meta: {unit: h}}}
      - {name: temperature, description: The latest temperature., config: {meta: {unit: °C}}}
      - {name: temperature_age, description: "The time since `temperature` was charted.", config: {meta: {unit: h}}}
      - {name: spo2, description: The latest pulse oximetry., config: {meta: {unit: "%"}}}
      - {name: spo2_age, description: "The time since `spo2` was charted.", config: {meta: {unit: h}}}
      - {name: gcs, description: The latest Glasgow Coma Scale total., config: {meta: {unit: points}}}
      - {name: gcs_age, description: "The time since `gcs` was charted.", config: {meta: {unit: h}}}
      - {name: weight, description: The latest weight., config: {meta: {unit: kg}}}
      - {name: weight_age, description: "The time since `weight` was charted.", config: {meta: {unit: h}}}
      - {name: invasive_ventilation, description: "The latest sign of respiratory support: 1 if invasive, else 0; NULL until there is one."}
      - {name: invasive_ventilation_age, description: "The time since `invasive_ventilation` was charted.", config: {meta: {unit: h}}}
      - {name: pao2fio2ratio, description: The latest arterial PaO2/FiO2., config: {meta: {unit: mmHg}}}
      - {name: pao2fio2ratio_age, description: "The time since `pao2fio2ratio` was charted.", config: {meta: {unit: h}}}
      - {name: lactate, description: The latest lactate., config: {meta: {unit: mmol/L}}}
      - {name: lactate_age, description: "The time since `lactate` was charted.", config: {meta: {unit: h}}}
      - {name: creatinine, description: The latest creatinine., config: {meta: {unit: mg/dL}}}
      - {name: creatinine_age, description: "The time since `creatinine` was charted.", config: {meta: {unit: h}}}
      - {name: bun, description: The latest urea nitrogen., config: {meta: {unit: mg/dL}}}
      - {name: bun_age, description: "The time since `bun` was charted.", config: {meta: {unit: h}}}
      - {name: sodium, description: The latest sodium., config: {meta: {unit: mEq/L}}}
      - {name: sodium_age, description: "The time since `sodium` was charted.", config: {meta: {unit: h}}}
      - {name: potassium, description: The latest potassium., config: {meta: {unit: mEq/L}}}
      - {name: potassium_age, description: "The time since `potassium` was charted.", config: {meta: {unit: h}}}
      - {name: bicarbonate, description: The latest bicarbonate., config: {meta: {unit: mEq/L}}}
      - {name: bicarbonate_age, description: "The time since `bicarbonate` was charted.", config: {meta: {unit: h}}}
      - {name: glucose, description: The latest laboratory glucose., config: {meta: {unit: mg/dL}}}
      - {name: glucose_age, description: "The time since `glucose` was charted.", config: {meta: {unit: h}}}
      - {name: bilirubin, description: The latest total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_age, description: "The time since `bilirubin` was charted.", config: {meta: {unit: h}}}
      - {name: platelets, description: The latest platelet count., config: {meta: {unit: K/µL}}}
      - {name: platelets_age, description: "The time since `platelets` was charted.", config: {meta: {unit: h}}}
      - {name: wbc, description: The latest white cell count., config: {meta: {unit: K/µL}}}
      - {name: wbc_age, description: "The time since `wbc` was charted.", config: {meta: {unit: h}}}
      - {name: hemoglobin, description: The latest hemoglobin., config: {meta: {unit: g/dL}}}
      - {name: hemoglobin_age, description: "The time since `hemoglobin` was charted.", config: {meta: {unit: h}}}
      - {name: inr, description: The latest INR., config: {meta: {unit: ratio}}}
      - {name: inr_age, description: "The time since `inr` was charted.", config: {meta: {unit: h}}}
      - {name: urine_total_ml, description: "The urine charted since entry; NULL until there is a record, and once a day has held over 20 L.", config: {meta: {unit: mL}}}
      - {name: urine_6h_ml, description: The urine charted in the last 6 hours; NULL without a record., config: {meta: {unit: mL}}}
      - {name: urine_24h_ml, description: "The urine charted in the last 24 hours; NULL without a record, and like `urine_6h_ml` for a day after over 20 L.", config: {meta: {unit: mL}}}
      - {name: vasopressor, description: "1 if a vasopressor is running, or eICU's treatment list named one in the last 4 hours. Else 0, but NULL while an older note stands or if the hospital charts no infusions."}
      - {name: norepinephrine_equivalent_dose, description: "The last recorded dose; 0 where `vasopressor` is, and NULL if that or the dose of any is unknown.", config: {meta: {unit: mcg/kg/min}}}
      - {name: sofa_respiration, description: The worst respiration score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_coagulation, description: The worst coagulation score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_liver, description: The worst liver score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_cardiovascular, description: The worst cardiovascular score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_cns, description: The worst neurological score of the last 24 hours; NULL without evidence., config: {meta: {unit: points}}}
      - {name: sofa_renal, description: "The worse of the last 24 hours' creatinine and the latest day's urine, once that covers 22 hours; NULL without evidence.", config: {meta: {unit: points}}}
      - {name: sofa, description: "The sum of the six organs, to which a NULL adds 0. It can differ from the concept `sofa`, which has hindsight.", config: {meta: {unit: points}}}
      - {name: aki_assessable, description: "1 if the hour up to this one recorded a creatinine with a baseline, a urine rate or dialysis; else 0, as from when chronic dialysis was charted. Its `max` says whether a window could be staged."}
      - {name: urine, description: "The urine that was recorded in the hour up to this one, so each entry counts once; NULL without any.", config: {meta: {unit: mL}}}
      - {name: fio2, description: The latest inspired oxygen fraction., config: {meta: {unit: "%"}}}
      - {name: fio2_age, description: "The time since `fio2` was charted.", config: {meta: {unit: h}}}
      - {name: ph, description: The latest arterial pH., config: {meta: {unit: "pH"}}}
      - {name: ph_age, description: "The time since `ph` was charted.", config: {meta: {unit: h}}}
      - {name: pao2, description: The latest arterial PO2., config: {meta: {unit: "mmHg"}}}
      - {name: pao2_age, description: "The time since `pao2` was charted.", config: {meta: {unit: h}}}
      - {name: paco2, description: The latest arterial PCO2., config: {meta: {unit: "mmHg"}}}
      - {name: paco2_age, description: "The time since `paco2` was charted.", config: {meta: {unit: h}}}
      - {name: base_excess, description: The latest arterial base excess., config: {meta: {unit: "mEq/L"}}}
      - {name: base_excess_age, description: "The time since `base_excess` was charted.", config: {meta: {unit: h}}}
      - {name: methemoglobin, description: The latest methemoglobin., config: {meta: {unit: "%"}}}
      - {name: methemoglobin_age, description: "The time since `methemoglobin` was charted.", config: {meta: {unit: h}}}
      - {name: chloride, description: The latest chloride., config: {meta: {unit: "mEq/L"}}}
      - {name: chloride_age, description: "The time since `chloride` was charted.", config: {meta: {unit: h}}}
      - {name: calcium, description: The latest total calcium., config: {meta: {unit: "mg/dL"}}}
      - {name: calcium_age, description: "The time since `calcium` was charted.", config: {meta: {unit: h}}}
      - {name: calcium_ionized, description: The latest ionized calcium., config: {meta: {unit: "mmol/L"}}}
      - {name: calcium_ionized_age, description: "The time since `calcium_ionized` was charted.", config: {meta: {unit: h}}}
      - {name: magnesium, description: The latest magnesium., config: {meta: {unit: "mg/dL"}}}
      - {name: magnesium_age, description: "The time since `magnesium` was charted.", config: {meta: {unit: h}}}
      - {name: phosphate, description: The latest phosphate., config: {meta: {unit: "mg/dL"}}}
      - {name: phosphate_age, description: "The time since `phosphate` was charted.", config: {meta: {unit: h}}}
      - {name: glucose_bedside, description: The latest glucose from a finger stick or gas analyser., config: {meta: {unit: "mg/dL"}}}
      - {name: glucose_bedside_age, description: "The time since `glucose_bedside` was charted.", config: {meta: {unit: h}}}
      - {name: albumin, description: The latest albumin., config: {meta: {unit: "g/dL"}}}
      - {name: albumin_age, description: "The time since `albumin` was charted.", config: {meta: {unit: h}}}
      - {name: bilirubin_direct, description: The latest direct bilirubin., config: {meta: {unit: "mg/dL"}}}
      - {name: bilirubin_direct_age, description: "The time since `bilirubin_direct` was charted.", config: {meta: {unit: h}}}
      - {name: alt, description: The latest alanine aminotransferase., config: {meta: {unit: "U/L"}}}
      - {name: alt_age, description: "The time since `alt` was charted.", config: {meta: {unit: h}}}
      - {name: ast, description: The latest aspartate aminotransferase., config: {meta: {unit: "U/L"}}}
      - {name: ast_age, description: "The time since `ast` was charted.", config: {meta: {unit: h}}}
      - {name: alp, description: The latest alkaline phosphatase., config: {meta: {unit: "U/L"}}}
      - {name: alp_age, description: "The time since `alp` was charted.", config: {meta: {unit: h}}}
      - {name: ck, description: The latest creatine kinase., config: {meta: {unit: "U/L"}}}
      - {name: ck_age, description: "The time since `ck` was charted.", config: {meta: {unit: h}}}
      - {name: ck_mb, description: The latest CK-MB., config: {meta: {unit: "ng/mL"}}}
      - {name: ck_mb_age, description: "The time since `ck_mb` was charted.", config: {meta: {unit: h}}}
      - {name: troponin_t, description: The latest troponin T., config: {meta: {unit: "ng/mL"}}}
      - {name: troponin_t_age, description: "The time since `troponin_t` was charted.", config: {meta: {unit: h}}}
      - {name: crp, description: The latest C-reactive protein., config: {meta: {unit: "mg/L"}}}
      - {name: crp_age, description: "The time since `crp` was charted.", config: {meta: {unit: h}}}
      - {name: mcv, description: The latest mean cell volume., config: {meta: {unit: "fL"}}}
      - {name: mcv_age, description: "The time since `mcv` was charted.", config: {meta: {unit: h}}}
      - {name: mch, description: The latest mean cell hemoglobin., config: {meta: {unit: "pg"}}}
      - {name: mch_age, description: "The time since `mch` was charted.", config: {meta: {unit: h}}}
      - {name: mchc, description: The latest mean cell hemoglobin concentration., config: {meta: {unit: "g/dL"}}}
      - {name: mchc_age, description: "The time since `mchc` was charted.", config: {meta: {unit: h}}}
      - {name: neutrophils, description: The latest share of neutrophils., config: {meta: {unit: "%"}}}
      - {name: neutrophils_age, description: "The time since `neutrophils` was charted.", config: {meta: {unit: h}}}
      - {name: lymphocytes, description: The latest share of lymphocytes., config: {meta: {unit: "%"}}}
      - {name: lymphocytes_age, description: "The time since `lymphocytes` was charted.", config: {meta: {unit: h}}}
      - {name: bands, description: The latest share of band forms., config: {meta: {unit: "%"}}}
      - {name: bands_age, description: "The time since `bands` was charted.", config: {meta: {unit: h}}}
      - {name: ptt, description: The latest partial thromboplastin time., config: {meta: {unit: "s"}}}
      - {name: ptt_age, description: "The time since `ptt` was charted.", config: {meta: {unit: h}}}
      - {name: fibrinogen, description: The latest fibrinogen., config: {meta: {unit: "mg/dL"}}}
      - {name: fibrinogen_age, description: "The time since `fibrinogen` was charted.", config: {meta: {unit: h}}}
