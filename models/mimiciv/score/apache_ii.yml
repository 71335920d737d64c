models:
  - name: apache_ii
    description: >-
      The Acute Physiology and Chronic Health Evaluation II (APACHE II) of each ICU stay's first day, from 0 to 71. Each
      of its twelve components takes its worst points from 6 hours before ICU entry (by default) to 24 hours after.
      One without data earns none. No mortality is predicted, since that needs the admission's diagnostic category.
    config:
      tags: [extension]
      meta:
        level: {highest: apache_ii}
        grain: ICU stay
        options: [apache_renal_failure, part_day_urine]
        key: [stay_id]
        stated:
          creatinine_at_least: when worst.creatinine_max < <n> or
          urine_below: quirk_part_day_urine__apache(<n>)
          normal_gcs: <n> - cast(round(min(gcs_min))
          after_elective_surgery: when is_severe and elective_surgery = 1 then <n>
          chronic_otherwise: when is_severe then <n>
        skill: apache-ii-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the score is 0 to 71: apache_ii is not null and apache_ii between 0 and 71
          the score adds its three parts: apache_ii = acute_physiology_score + age_score + chronic_health_score
          physiology adds its components: >-
            acute_physiology_score = coalesce(temp_score, 0) + coalesce(mbp_score, 0) + coalesce(hr_score, 0) +
            coalesce(resp_rate_score, 0) + coalesce(oxygenation_score, 0) + coalesce(ph_score, 0) +
            coalesce(sodium_score, 0) + coalesce(potassium_score, 0) + coalesce(creatinine_score, 0) +
            coalesce(hematocrit_score, 0) + coalesce(wbc_score, 0) + coalesce(gcs_score, 0)
          components are in range: >-
            temp_score between 0 and 4 and mbp_score between 0 and 4 and hr_score between 0 and 4 and resp_rate_score
            between 0 and 4 and oxygenation_score between 0 and 4 and ph_score between 0 and 4 and sodium_score between
            0 and 4 and potassium_score between 0 and 4 and hematocrit_score between 0 and 4 and wbc_score between 0 and
            4 and creatinine_score between 0 and 4 * (1 + acute_renal_failure) and gcs_score between 0 and 12
          age has its points: age_score in (0, 2, 3, 5, 6)
          chronic health follows the kind of admission: >-
            chronic_health_score in (0, case when elective_surgery = 1 then 2 else 5 end)
          the flags are 0 or 1: >-
            coalesce(acute_renal_failure, -1) in (0, 1) and coalesce(elective_surgery, -1) in (0, 1)
          renal failure doubles a high creatinine: >-
            acute_renal_failure = 0 or (coalesce(creatinine_score, 0) >= 4 and $apache_renal_failure <> 'never')
          the known components are counted: >-
            components_measured = case when temp_score is null then 0 else 1 end + case when mbp_score is null then 0
            else 1 end + case when hr_score is null then 0 else 1 end + case when resp_rate_score is null then 0 else 1
            end + case when oxygenation_score is null then 0 else 1 end + case when ph_score is null then 0 else 1 end +
            case when sodium_score is null then 0 else 1 end + case when potassium_score is null then 0 else 1 end +
            case when creatinine_score is null then 0 else 1 end + case when hematocrit_score is null then 0 else 1 end
            + case when wbc_score is null then 0 else 1 end + case when gcs_score is null then 0 else 1 end
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The Acute Physiology and Chronic Health Evaluation II (APACHE II) score of each ICU stay, from the worst
          values between {apache_lookback_hours} before ICU entry and {first_days.hours_after} hours after it. A
          component without data added no points, and chronic health was read from discharge codes. {gcs_untestable}.
          {apache_renal_failure}.
        citations:
          - Knaus et al., Crit Care Med 1985;13:818
        limits:
          - >-
            Chronic health is read from discharge codes by this project's unconfirmed lists, which miss most class IV
            heart disease, steroids and chemotherapy.
          - >-
            The paper does not define acute renal failure: the rule here, `apache_renal_failure`, is this project's.
          - By default (`gcs_untestable=skip`), a patient who is intubated all day earns no GCS points.
          - Temperature from any site counts, where the paper uses the rectal.
          - Elective surgery is inferred from the type of admission and the hospital service.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: apache_ii, description: "The sum of the physiology, age and chronic health scores, 0 to 71.", config: {meta: {unit: points}}}
      - {name: acute_physiology_score, description: "The sum of the twelve components, with an unknown one as 0.", config: {meta: {unit: points}}}
      - {name: age_score, description: "0 under age 45 or if unknown, then 2; 3 from 55, 5 from 65 and 6 from 75.", config: {meta: {unit: points}}}
      - {name: chronic_health_score, description: "With severe organ insufficiency or immunocompromise, 2 after elective surgery and otherwise 5; else 0.", config: {meta: {unit: points}}}
      - {name: temp_score, description: The worst points for temperature; NULL without data., config: {meta: {unit: points}}}
      - {name: mbp_score, description: The worst points for mean arterial pressure; NULL without data., config: {meta: {unit: points}}}
      - {name: hr_score, description: The worst points for heart rate; NULL without data., config: {meta: {unit: points}}}
      - {name: resp_rate_score, description: "The worst points for respiratory rate, ventilated or not; NULL without data.", config: {meta: {unit: points}}}
      - {name: oxygenation_score, description: "The worst points for an arterial gas: its alveolar-arterial gradient at an FiO2 of 50% or more, otherwise its PaO2; NULL without data.", config: {meta: {unit: points}}}
      - {name: ph_score, description: "The worst points for arterial pH or, in a day without one, bicarbonate; NULL without data.", config: {meta: {unit: points}}}
      - {name: sodium_score, description: The worst points for sodium; NULL without data., config: {meta: {unit: points}}}
      - {name: potassium_score, description: The worst points for potassium; NULL without data., config: {meta: {unit: points}}}
      - {name: creatinine_score, description: "The worst points for creatinine, doubled in acute renal failure; NULL without data.", config: {meta: {unit: points}}}
      - {name: hematocrit_score, description: The worst points for haematocrit; NULL without data., config: {meta: {unit: points}}}
      - {name: wbc_score, description: The worst points for the white cell count; NULL without data., config: {meta: {unit: points}}}
      - {name: gcs_score, description: 15 less the lowest GCS; NULL without data., config: {meta: {unit: points}}}
      - {name: acute_renal_failure, description: "1 for a creatinine of 1.5 mg/dL or more without chronic dialysis and, by default, with urine under 410 mL a day; else 0."}
      - {name: elective_surgery, description: "1 for a planned admission's first ICU stay with a surgical service by the end of its first day, else 0."}
      - {name: components_measured, description: How many of the twelve components are known., config: {meta: {unit: components}}}
