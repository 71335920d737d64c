# Every table and column of MIMIC-IV and eICU, in the order of the published files.
# A column without a type is text, unless the models' sources.yml gives it one.
mimic-iv:
  mimiciv_hosp:
    admissions: {subject_id, hadm_id, admittime, dischtime, deathtime, admission_type, admit_provider_id,
      admission_location, discharge_location, insurance, language, marital_status, race, edregtime: timestamp,
      edouttime: timestamp, hospital_expire_flag}
    d_hcpcs: {code, category: smallint, long_description, short_description}
    d_icd_diagnoses: {icd_code, icd_version: smallint, long_title}
    d_icd_procedures: {icd_code, icd_version: smallint, long_title}
    d_labitems: {itemid: integer, label, fluid, category}
    diagnoses_icd: {subject_id: integer, hadm_id, seq_num: integer, icd_code, icd_version}
    drgcodes: {subject_id: integer, hadm_id: integer, drg_type, drg_code, description, drg_severity: smallint,
      drg_mortality: smallint}
    emar: {subject_id: integer, hadm_id: integer, emar_id, emar_seq: integer, poe_id, pharmacy_id: integer,
      enter_provider_id, charttime: timestamp, medication, event_txt, scheduletime: timestamp, storetime: timestamp}
    emar_detail: {subject_id: integer, emar_id, emar_seq: integer, parent_field_ordinal, administration_type,
      pharmacy_id: integer, barcode_type, reason_for_no_barcode, complete_dose_not_given, dose_due, dose_due_unit,
      dose_given, dose_given_unit, will_remainder_of_dose_be_given, product_amount_given, product_unit, product_code,
      product_description, product_description_other, prior_infusion_rate, infusion_rate, infusion_rate_adjustment,
      infusion_rate_adjustment_amount, infusion_rate_unit, route, infusion_complete, completion_interval,
      new_iv_bag_hung, continued_infusion_in_other_location, restart_interval, side, site,
      non_formulary_visual_verification}
    hcpcsevents: {subject_id: integer, hadm_id: integer, chartdate: date, hcpcs_cd, seq_num: integer, short_description}
    labevents: {labevent_id: integer, subject_id, hadm_id, specimen_id, itemid, order_provider_id, charttime, storetime,
      value, valuenum, valueuom, ref_range_lower: double, ref_range_upper: double, flag, priority, comments}
    microbiologyevents: {microevent_id: integer, subject_id, hadm_id, micro_specimen_id, order_provider_id, chartdate,
      charttime, spec_itemid: integer, spec_type_desc, test_seq: integer, storedate: timestamp, storetime: timestamp,
      test_itemid: integer, test_name, org_itemid, org_name, isolate_num: smallint, quantity, ab_itemid: integer,
      ab_name, dilution_text, dilution_comparison, dilution_value: double, interpretation, comments}
    omr: {subject_id: integer, chartdate: date, seq_num: integer, result_name, result_value}
    patients: {subject_id, gender, anchor_age, anchor_year, anchor_year_group, dod}
    pharmacy: {subject_id: integer, hadm_id: integer, pharmacy_id: integer, poe_id, starttime: timestamp,
      stoptime: timestamp, medication, proc_type, status, entertime: timestamp, verifiedtime: timestamp, route,
      frequency, disp_sched, infusion_type, sliding_scale, lockout_interval, basal_rate: double, one_hr_max,
      doses_per_24_hrs: double, duration: double, duration_interval, expiration_value: integer, expiration_unit,
      expirationdate: timestamp, dispensation, fill_quantity}
    poe: {poe_id, poe_seq: integer, subject_id, hadm_id, ordertime, order_type, order_subtype, transaction_type,
      discontinue_of_poe_id, discontinued_by_poe_id, order_provider_id, order_status}
    poe_detail: {poe_id, poe_seq: integer, subject_id: integer, field_name, field_value}
    prescriptions: {subject_id, hadm_id, pharmacy_id: integer, poe_id, poe_seq: integer, order_provider_id, starttime,
      stoptime, drug_type, drug, formulary_drug_cd, gsn, ndc, prod_strength, form_rx, dose_val_rx, dose_unit_rx,
      form_val_disp, form_unit_disp, doses_per_24_hrs: double, route}
    procedures_icd: {subject_id: integer, hadm_id: integer, seq_num: integer, chartdate: date, icd_code,
      icd_version: smallint}
    provider: {provider_id}
    services: {subject_id: integer, hadm_id, transfertime, prev_service, curr_service}
    transfers: {subject_id: integer, hadm_id: integer, transfer_id: integer, eventtype, careunit, intime: timestamp,
      outtime: timestamp}
  mimiciv_icu:
    caregiver: {caregiver_id: integer}
    chartevents: {subject_id, hadm_id, stay_id, caregiver_id: integer, charttime, storetime, itemid, value, valuenum,
      valueuom, warning: smallint}
    d_items: {itemid, label, abbreviation, linksto, category, unitname, param_type, lownormalvalue: double,
      highnormalvalue: double}
    datetimeevents: {subject_id: integer, hadm_id: integer, stay_id: integer, caregiver_id: integer,
      charttime: timestamp, storetime: timestamp, itemid: integer, value: timestamp, valueuom, warning: smallint}
    icustays: {subject_id, hadm_id, stay_id, first_careunit, last_careunit, intime, outtime, los: double}
    ingredientevents: {subject_id: integer, hadm_id: integer, stay_id: integer, caregiver_id: integer,
      starttime: timestamp, endtime: timestamp, storetime: timestamp, itemid: integer, amount: double, amountuom,
      rate: double, rateuom, orderid: integer, linkorderid: integer, statusdescription, originalamount: double,
      originalrate: double}
    inputevents: {subject_id: integer, hadm_id: integer, stay_id, caregiver_id: integer, starttime, endtime, storetime,
      itemid, amount, amountuom, rate, rateuom, orderid, linkorderid, ordercategoryname, secondaryordercategoryname,
      ordercomponenttypedescription, ordercategorydescription, patientweight, totalamount: double, totalamountuom,
      isopenbag: smallint, continueinnextdept: smallint, statusdescription, originalamount: double,
      originalrate: double}
    outputevents: {subject_id: integer, hadm_id: integer, stay_id, caregiver_id: integer, charttime, storetime, itemid,
      value, valueuom}
    procedureevents: {subject_id: integer, hadm_id: integer, stay_id, caregiver_id: integer, starttime, endtime,
      storetime, itemid, value, valueuom, location, locationcategory, orderid: integer, linkorderid: integer,
      ordercategoryname, ordercategorydescription, patientweight: double, isopenbag: smallint,
      continueinnextdept: smallint, statusdescription, originalamount: double, originalrate: double}
eicu:
  eicu_crd:
    admissiondrug: {admissiondrugid: bigint, patientunitstayid: integer, drugoffset: integer,
      drugenteredoffset: integer, drugnotetype, specialtytype, usertype, rxincluded, writtenineicu, drugname,
      drugdosage: double, drugunit, drugadmitfrequency, drughiclseqno: integer}
    admissiondx: {admissiondxid: bigint, patientunitstayid: integer, admitdxenteredoffset: integer, admitdxpath,
      admitdxname, admitdxtext}
    allergy: {allergyid: bigint, patientunitstayid: integer, allergyoffset: integer, allergyenteredoffset: integer,
      allergynotetype, specialtytype, usertype, rxincluded, writtenineicu, drugname, allergytype, allergyname,
      drughiclseqno: integer}
    apacheapsvar: {apacheapsvarid: bigint, patientunitstayid, intubated, vent, dialysis: integer, eyes: integer,
      motor: integer, verbal: integer, meds: integer, urine, wbc: double, temperature: double, respiratoryrate: double,
      sodium: double, heartrate: double, meanbp: double, ph: double, hematocrit: double, creatinine: double,
      albumin: double, pao2: double, pco2: double, bun: double, glucose: double, bilirubin: double, fio2: double}
    apachepatientresult: {apachepatientresultsid: bigint, patientunitstayid, physicianspeciality,
      physicianinterventioncategory, acutephysiologyscore: integer, apachescore: integer, apacheversion,
      predictedicumortality: double, actualicumortality, predictediculos: double, actualiculos: double,
      predictedhospitalmortality: double, actualhospitalmortality, predictedhospitallos: double,
      actualhospitallos: double, preopmi: integer, preopcardiaccath: integer, ptcawithin24h: integer,
      unabridgedunitlos: double, unabridgedhosplos: double, actualventdays: double, predventdays: double,
      unabridgedactualventdays: double}
    apachepredvar: {apachepredvarid: bigint, patientunitstayid, sicuday: integer, saps3day1: integer,
      saps3today: integer, saps3yesterday: integer, gender: integer, teachtype: integer, region: integer,
      bedcount: integer, admitsource: integer, graftcount: integer, meds: integer, verbal: integer, motor: integer,
      eyes: integer, age: integer, admitdiagnosis, thrombolytics: integer, diedinhospital: integer, aids,
      hepaticfailure: integer, lymphoma: integer, metastaticcancer: integer, leukemia: integer,
      immunosuppression: integer, cirrhosis: integer, electivesurgery, activetx: integer, readmit: integer,
      ima: integer, midur: integer, ventday1: integer, oobventday1, oobintubday1, diabetes: integer,
      managementsystem: integer, var03hspxlos: integer, pao2: double, fio2: double, ejectfx: double, creatinine: double,
      dischargelocation: integer, visitnumber: integer, amilocation: integer, day1meds: integer, day1verbal: integer,
      day1motor: integer, day1eyes: integer, day1pao2: double, day1fio2: double}
    careplancareprovider: {cplcareprovderid: bigint, patientunitstayid: integer, careprovidersaveoffset: integer,
      providertype, specialty, interventioncategory, managingphysician, activeupondischarge}
    careplaneol: {cpleolid: bigint, patientunitstayid: integer, cpleolsaveoffset: integer,
      cpleoldiscussionoffset: integer, activeupondischarge}
    careplangeneral: {cplgeneralid: bigint, patientunitstayid, activeupondischarge, cplitemoffset, cplgroup,
      cplitemvalue}
    careplangoal: {cplgoalid: bigint, patientunitstayid: integer, cplgoaloffset: integer, cplgoalcategory, cplgoalvalue,
      cplgoalstatus, activeupondischarge}
    careplaninfectiousdisease: {cplinfectid: bigint, patientunitstayid: integer, activeupondischarge,
      cplinfectdiseaseoffset: integer, infectdiseasesite, infectdiseaseassessment, responsetotherapy, treatment}
    customlab: {customlabid: bigint, patientunitstayid: integer, labotheroffset: integer, labothertypeid: integer,
      labothername, labotherresult: double, labothervaluetext}
    diagnosis: {diagnosisid: bigint, patientunitstayid, activeupondischarge, diagnosisoffset, diagnosisstring, icd9code,
      diagnosispriority}
    hospital: {hospitalid, numbedscategory, teachingstatus, region}
    infusiondrug: {infusiondrugid: bigint, patientunitstayid, infusionoffset, drugname, drugrate, infusionrate,
      drugamount, volumeoffluid, patientweight}
    intakeoutput: {intakeoutputid: bigint, patientunitstayid, intakeoutputoffset, intaketotal: double, outputtotal,
      dialysistotal: double, nettotal: double, intakeoutputentryoffset, cellpath, celllabel, cellvaluenumeric,
      cellvaluetext}
    lab: {labid: bigint, patientunitstayid, labresultoffset, labtypeid: integer, labname, labresult, labresulttext,
      labmeasurenamesystem, labmeasurenameinterface, labresultrevisedoffset}
    medication: {medicationid: bigint, patientunitstayid, drugorderoffset, drugstartoffset, drugivadmixture,
      drugordercancelled, drugname, drughiclseqno, dosage, routeadmin, frequency, loadingdose, prn, drugstopoffset, gtc}
    microlab: {microlabid: bigint, patientunitstayid, culturetakenoffset, culturesite, organism, antibiotic,
      sensitivitylevel}
    note: {noteid: bigint, patientunitstayid: integer, noteoffset: integer, noteenteredoffset: integer, notetype,
      notepath, notevalue, notetext}
    nurseassessment: {nurseassessid: bigint, patientunitstayid: integer, nurseassessoffset: integer,
      nurseassessentryoffset: integer, cellattributepath, celllabel, cellattribute, cellattributevalue}
    nursecare: {nursecareid: bigint, patientunitstayid: integer, celllabel, nursecareoffset: integer,
      nursecareentryoffset: integer, cellattributepath, cellattribute, cellattributevalue}
    nursecharting: {nursingchartid: bigint, patientunitstayid, nursingchartoffset, nursingchartentryoffset,
      nursingchartcelltypecat, nursingchartcelltypevallabel, nursingchartcelltypevalname, nursingchartvalue}
    pasthistory: {pasthistoryid: bigint, patientunitstayid, pasthistoryoffset: integer,
      pasthistoryenteredoffset: integer, pasthistorynotetype, pasthistorypath, pasthistoryvalue, pasthistoryvaluetext}
    patient: {patientunitstayid, patienthealthsystemstayid, gender, age, ethnicity, hospitalid, wardid: integer,
      apacheadmissiondx, admissionheight, hospitaladmittime24, hospitaladmitoffset, hospitaladmitsource,
      hospitaldischargeyear, hospitaldischargetime24, hospitaldischargeoffset, hospitaldischargelocation,
      hospitaldischargestatus, unittype, unitadmittime24, unitadmitsource, unitvisitnumber, unitstaytype,
      admissionweight, dischargeweight, unitdischargetime24, unitdischargeoffset, unitdischargelocation,
      unitdischargestatus, uniquepid}
    physicalexam: {physicalexamid: bigint, patientunitstayid, physicalexamoffset, physicalexampath, physicalexamvalue,
      physicalexamtext}
    respiratorycare: {respcareid: bigint, patientunitstayid, respcarestatusoffset, currenthistoryseqnum: integer,
      airwaytype, airwaysize, airwayposition, cuffpressure, ventstartoffset: integer, ventendoffset: integer,
      priorventstartoffset: integer, priorventendoffset: integer, apneaparams, lowexhmvlimit: double,
      hiexhmvlimit: double, lowexhtvlimit: double, hipeakpreslimit: double, lowpeakpreslimit: double,
      hirespratelimit: double, lowrespratelimit: double, sighpreslimit: double, lowironoxlimit: double,
      highironoxlimit: double, meanairwaypreslimit: double, peeplimit: double, cpaplimit: double, setapneainterval,
      setapneatv, setapneaippeephigh, setapnearr, setapneapeakflow, setapneainsptime, setapneaie, setapneafio2}
    respiratorycharting: {respchartid: bigint, patientunitstayid, respchartoffset, respchartentryoffset,
      respcharttypecat, respchartvaluelabel, respchartvalue}
    treatment: {treatmentid: bigint, patientunitstayid, treatmentoffset, treatmentstring, activeupondischarge}
    vitalaperiodic: {vitalaperiodicid: bigint, patientunitstayid, observationoffset, noninvasivesystolic: double,
      noninvasivediastolic: double, noninvasivemean, paop: double, cardiacoutput: double, cardiacinput: double,
      svr: double, svri: double, pvr: double, pvri: double}
    vitalperiodic: {vitalperiodicid: bigint, patientunitstayid, observationoffset, temperature: double, sao2: double,
      heartrate: double, respiration: double, cvp: double, etco2: double, systemicsystolic: double,
      systemicdiastolic: double, systemicmean, pasystolic: double, padiastolic: double, pamean: double, st1: double,
      st2: double, st3: double, icp: double}
