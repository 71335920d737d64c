models:
  - name: first_day_lab
    description: >-
      The lowest and highest routine laboratory results, from 6 hours before ICU entry to 24 hours after it. Both ends
      are included. Those of the blood-gas analyser are in first_day_bg, but for whole-blood creatinine.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The lowest and highest routine laboratory results, from 6 hours before ICU entry to 24 hours after it.
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - >-
            Results are matched by patient and time, so one can count after ICU exit, or for two stays that are close
            together.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: hematocrit_min, description: Lowest hematocrit., config: {meta: {unit: "%"}}}
      - {name: hematocrit_max, description: Highest hematocrit., config: {meta: {unit: "%"}}}
      - {name: hemoglobin_min, description: Lowest hemoglobin., config: {meta: {unit: g/dL}}}
      - {name: hemoglobin_max, description: Highest hemoglobin., config: {meta: {unit: g/dL}}}
      - {name: platelets_min, description: Lowest platelet count., config: {meta: {unit: K/µL}}}
      - {name: platelets_max, description: Highest platelet count., config: {meta: {unit: K/µL}}}
      - {name: wbc_min, description: Lowest white cell count., config: {meta: {unit: K/µL}}}
      - {name: wbc_max, description: Highest white cell count., config: {meta: {unit: K/µL}}}
      - {name: albumin_min, description: Lowest albumin., config: {meta: {unit: g/dL}}}
      - {name: albumin_max, description: Highest albumin., config: {meta: {unit: g/dL}}}
      - {name: globulin_min, description: Lowest globulin., config: {meta: {unit: g/dL}}}
      - {name: globulin_max, description: Highest globulin., config: {meta: {unit: g/dL}}}
      - {name: total_protein_min, description: Lowest total protein., config: {meta: {unit: g/dL}}}
      - {name: total_protein_max, description: Highest total protein., config: {meta: {unit: g/dL}}}
      - {name: aniongap_min, description: Lowest anion gap., config: {meta: {unit: mEq/L}}}
      - {name: aniongap_max, description: Highest anion gap., config: {meta: {unit: mEq/L}}}
      - {name: bicarbonate_min, description: Lowest bicarbonate., config: {meta: {unit: mEq/L}}}
      - {name: bicarbonate_max, description: Highest bicarbonate., config: {meta: {unit: mEq/L}}}
      - {name: bun_min, description: Lowest blood urea nitrogen., config: {meta: {unit: mg/dL}}}
      - {name: bun_max, description: Highest blood urea nitrogen., config: {meta: {unit: mg/dL}}}
      - {name: calcium_min, description: Lowest total calcium., config: {meta: {unit: mg/dL}}}
      - {name: calcium_max, description: Highest total calcium., config: {meta: {unit: mg/dL}}}
      - {name: chloride_min, description: Lowest chloride., config: {meta: {unit: mEq/L}}}
      - {name: chloride_max, description: Highest chloride., config: {meta: {unit: mEq/L}}}
      - {name: creatinine_min, description: Lowest creatinine., config: {meta: {unit: mg/dL}}}
      - {name: creatinine_max, description: Highest creatinine., config: {meta: {unit: mg/dL}}}
      - {name: glucose_min, description: Lowest glucose., config: {meta: {unit: mg/dL}}}
      - {name: glucose_max, description: Highest glucose., config: {meta: {unit: mg/dL}}}
      - {name: sodium_min, description: Lowest sodium., config: {meta: {unit: mEq/L}}}
      - {name: sodium_max, description: Highest sodium., config: {meta: {unit: mEq/L}}}
      - {name: potassium_min, description: Lowest potassium., config: {meta: {unit: mEq/L}}}
      - {name: potassium_max, description: Highest potassium., config: {meta: {unit: mEq/L}}}
      - {name: abs_basophils_min, description: Lowest basophil count., config: {meta: {unit: K/µL}}}
      - {name: abs_basophils_max, description: Highest basophil count., config: {meta: {unit: K/µL}}}
      - {name: abs_eosinophils_min, description: Lowest eosinophil count., config: {meta: {unit: K/µL}}}
      - {name: abs_eosinophils_max, description: Highest eosinophil count., config: {meta: {unit: K/µL}}}
      - {name: abs_lymphocytes_min, description: Lowest lymphocyte count., config: {meta: {unit: K/µL}}}
      - {name: abs_lymphocytes_max, description: Highest lymphocyte count., config: {meta: {unit: K/µL}}}
      - {name: abs_monocytes_min, description: Lowest monocyte count., config: {meta: {unit: K/µL}}}
      - {name: abs_monocytes_max, description: Highest monocyte count., config: {meta: {unit: K/µL}}}
      - {name: abs_neutrophils_min, description: Lowest neutrophil count., config: {meta: {unit: K/µL}}}
      - {name: abs_neutrophils_max, description: Highest neutrophil count., config: {meta: {unit: K/µL}}}
      - {name: atyps_min, description: Lowest share of atypical lymphocytes., config: {meta: {unit: "%"}}}
      - {name: atyps_max, description: Highest share of atypical lymphocytes., config: {meta: {unit: "%"}}}
      - {name: bands_min, description: Lowest share of band forms., config: {meta: {unit: "%"}}}
      - {name: bands_max, description: Highest share of band forms., config: {meta: {unit: "%"}}}
      - {name: imm_granulocytes_min, description: Lowest share of immature granulocytes., config: {meta: {unit: "%"}}}
      - {name: imm_granulocytes_max, description: Highest share of immature granulocytes., config: {meta: {unit: "%"}}}
      - {name: metas_min, description: Lowest share of metamyelocytes., config: {meta: {unit: "%"}}}
      - {name: metas_max, description: Highest share of metamyelocytes., config: {meta: {unit: "%"}}}
      - {name: nrbc_min, description: Lowest share of nucleated red cells., config: {meta: {unit: "%"}}}
      - {name: nrbc_max, description: Highest share of nucleated red cells., config: {meta: {unit: "%"}}}
      - {name: d_dimer_min, description: Lowest D-dimer., config: {meta: {unit: ng/mL}}}
      - {name: d_dimer_max, description: Highest D-dimer., config: {meta: {unit: ng/mL}}}
      - {name: fibrinogen_min, description: Lowest fibrinogen., config: {meta: {unit: mg/dL}}}
      - {name: fibrinogen_max, description: Highest fibrinogen., config: {meta: {unit: mg/dL}}}
      - {name: thrombin_min, description: Lowest thrombin time., config: {meta: {unit: s}}}
      - {name: thrombin_max, description: Highest thrombin time., config: {meta: {unit: s}}}
      - {name: inr_min, description: Lowest international normalised ratio., config: {meta: {unit: ratio}}}
      - {name: inr_max, description: Highest international normalised ratio., config: {meta: {unit: ratio}}}
      - {name: pt_min, description: Lowest prothrombin time., config: {meta: {unit: s}}}
      - {name: pt_max, description: Highest prothrombin time., config: {meta: {unit: s}}}
      - {name: ptt_min, description: Lowest partial thromboplastin time., config: {meta: {unit: s}}}
      - {name: ptt_max, description: Highest partial thromboplastin time., config: {meta: {unit: s}}}
      - {name: alt_min, description: Lowest alanine aminotransferase., config: {meta: {unit: IU/L}}}
      - {name: alt_max, description: Highest alanine aminotransferase., config: {meta: {unit: IU/L}}}
      - {name: alp_min, description: Lowest alkaline phosphatase., config: {meta: {unit: IU/L}}}
      - {name: alp_max, description: Highest alkaline phosphatase., config: {meta: {unit: IU/L}}}
      - {name: ast_min, description: Lowest aspartate aminotransferase., config: {meta: {unit: IU/L}}}
      - {name: ast_max, description: Highest aspartate aminotransferase., config: {meta: {unit: IU/L}}}
      - {name: amylase_min, description: Lowest amylase., config: {meta: {unit: IU/L}}}
      - {name: amylase_max, description: Highest amylase., config: {meta: {unit: IU/L}}}
      - {name: bilirubin_total_min, description: Lowest total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_total_max, description: Highest total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_direct_min, description: Lowest direct bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_direct_max, description: Highest direct bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_indirect_min, description: Lowest indirect bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_indirect_max, description: Highest indirect bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: ck_cpk_min, description: Lowest creatine kinase., config: {meta: {unit: IU/L}}}
      - {name: ck_cpk_max, description: Highest creatine kinase., config: {meta: {unit: IU/L}}}
      - {name: ck_mb_min, description: Lowest creatine kinase MB., config: {meta: {unit: ng/mL}}}
      - {name: ck_mb_max, description: Highest creatine kinase MB., config: {meta: {unit: ng/mL}}}
      - {name: ggt_min, description: Lowest gamma-glutamyltransferase., config: {meta: {unit: IU/L}}}
      - {name: ggt_max, description: Highest gamma-glutamyltransferase., config: {meta: {unit: IU/L}}}
      - {name: ld_ldh_min, description: Lowest lactate dehydrogenase., config: {meta: {unit: IU/L}}}
      - {name: ld_ldh_max, description: Highest lactate dehydrogenase., config: {meta: {unit: IU/L}}}
