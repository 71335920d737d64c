# What a solver is told of a transformed schema. A description must not hold the native name.
schemas:
  mimiciv_derived: Concepts computed from the other two
  mimiciv_hosp: Hospital-wide records
  mimiciv_icu: Intensive care records
encounters: Each hospital stay with its person's demographics, once for each of its ICU stays, or once if it has none
tables:
  mimiciv_hosp.admissions: Hospital stays
  mimiciv_hosp.d_labitems: The catalogue of laboratory tests
  mimiciv_hosp.diagnoses_icd: Coded conditions at discharge
  mimiciv_hosp.labevents: Laboratory results
  mimiciv_hosp.microbiologyevents: Cultures and their results
  mimiciv_hosp.patients: Each person's demographics
  mimiciv_hosp.prescriptions: Medication orders
  mimiciv_hosp.services: Changes of the responsible clinical team
  mimiciv_icu.chartevents: Bedside observations
  mimiciv_icu.d_items: The catalogue of what is recorded in the ICU
  mimiciv_icu.icustays: ICU stays
  mimiciv_icu.inputevents: Infusions and other intake
  mimiciv_icu.outputevents: Urine, drains and other losses
  mimiciv_icu.procedureevents: Bedside interventions
columns:
  subject_id: The person's identifier
  hadm_id: The hospital stay's identifier
  stay_id: The ICU stay's identifier
  itemid: The catalogue number of what was measured or given
  specimen_id: The laboratory sample's identifier
  micro_specimen_id: The cultured sample's identifier
  linkorderid: The identifier that ties the parts of one infusion together
  gender: Sex
  anchor_age: Age in the reference year
  anchor_year: The person's reference year
  dod: Date of death
  admittime: Start of the hospital stay
  dischtime: End of the hospital stay
  deathtime: Time of death in hospital
  admission_type: Urgency of the hospital stay
  hospital_expire_flag: Whether the person died in hospital
  intime: Entry to the unit
  outtime: Exit from the unit
  los: Days in the unit
  first_careunit: The unit first entered
  charttime: When it was observed
  chartdate: The day on which it was observed
  storetime: When it was entered
  starttime: When it began
  endtime: When it ended
  stoptime: When the medication order ended
  transfertime: When the clinical team changed
  curr_service: The clinical team that took over
  value: The result as recorded
  valuenum: The result as a number
  valueuom: The result's unit
  label: The name of a catalogue entry
  category: The group of a catalogue entry
  fluid: The body material that a test is run on
  amount: The quantity given
  amountuom: The unit of the quantity given
  rate: The speed of an infusion
  rateuom: The unit of that speed
  patientweight: The body weight used for dosing
  icd_code: The code of a condition or procedure
  icd_version: The edition of that code
  seq_num: The position in a list
  drug: The medication's name
  drug_type: The medication's role in its order
  route: How the medication is given
  spec_type_desc: The kind of sample cultured
  org_name: The organism that grew
