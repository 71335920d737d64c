# The columns that concepts use, with the types that they are read as.
sources:
  - name: eicu_crd
    schema: "{{ var('eicu_crd_schema', 'eicu_crd') }}"
    description: The eICU Collaborative Research Database (Pollard et al., Sci Data 2018;5:180178).
    config:
      meta:
        dataset: eicu
        # Text that loses nothing where Parquet or a database holds it as a number.
        numbers_as_text:
          [acutephysiologyscore, airwayposition, airwaysize, apachescore, cuffpressure, labresulttext, patientweight,
           predictedhospitallos, predictedhospitalmortality, predictediculos, predictedicumortality, predventdays, setapneatv]
        # The same, as long as the number is then written without an exponent or a needless fraction.
        plain_numbers_as_text: [age, drugrate]
        # Text that a converter takes for booleans.
        words_as_booleans: {drugordercancelled: {"Yes": true, "No": false}, prn: {"Yes": true, "No": false}}
        # Free text, in which a run of NA can be real. As a route, it means nasal.
        may_hold_na: [airwayposition, dosage, drugrate, frequency, labresulttext, nursingchartvalue, respchartvalue, routeadmin]
    # Rows that agree in these columns are repeats only if they also agree in those of `told_apart_by`. In a copy that
    # lacks those, `alike_percent` of the rows may look repeated: well above the demo's share.
    tables:
      - name: patient
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: patienthealthsystemstayid, data_type: integer}
          - {name: uniquepid, data_type: varchar}
          - {name: gender, data_type: varchar}
          - {name: age, data_type: varchar}
          - {name: ethnicity, data_type: varchar}
          - {name: hospitalid, data_type: integer}
          - {name: apacheadmissiondx, data_type: varchar}
          - {name: admissionheight, data_type: double}
          - {name: admissionweight, data_type: double}
          - {name: dischargeweight, data_type: double}
          - {name: hospitaladmitoffset, data_type: integer}
          - {name: hospitaldischargeyear, data_type: integer}
          - {name: hospitaldischargeoffset, data_type: integer}
          - {name: hospitaldischargestatus, data_type: varchar}
          - {name: unittype, data_type: varchar}
          - {name: unitadmitsource, data_type: varchar}
          - {name: unitvisitnumber, data_type: integer}
          - {name: unitstaytype, data_type: varchar}
          - {name: unitdischargeoffset, data_type: integer}
          - {name: unitdischargelocation, data_type: varchar}
          - {name: unitdischargestatus, data_type: varchar}
      - name: hospital
        columns:
          - {name: hospitalid, data_type: integer}
          - {name: region, data_type: varchar}
      - name: apachepatientresult
        config:
          meta: {told_apart_by: [apachepatientresultsid]}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: apacheversion, data_type: varchar}
          - {name: apachescore, data_type: varchar}
          - {name: acutephysiologyscore, data_type: varchar}
          - {name: predictedicumortality, data_type: varchar}
          - {name: predictedhospitalmortality, data_type: varchar}
          - {name: predictediculos, data_type: varchar}
          - {name: predictedhospitallos, data_type: varchar}
          - {name: predventdays, data_type: varchar}
      - name: apacheapsvar
        config:
          meta: {told_apart_by: [apacheapsvarid]}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: intubated, data_type: integer}
          - {name: urine, data_type: double}
          - {name: heartrate, data_type: double}
          - {name: meanbp, data_type: double}
          - {name: respiratoryrate, data_type: double}
          - {name: temperature, data_type: double}
      - name: apachepredvar
        config:
          meta: {told_apart_by: [apachepredvarid]}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: electivesurgery, data_type: integer}
          - {name: oobintubday1, data_type: integer}
          - {name: oobventday1, data_type: integer}
          - {name: aids, data_type: integer}
      - name: lab
        config:
          meta: {told_apart_by: [labid], alike_percent: 2}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: labresultoffset, data_type: integer}
          - {name: labresultrevisedoffset, data_type: integer}
          - {name: labname, data_type: varchar}
          - {name: labresult, data_type: double}
          - {name: labresulttext, data_type: varchar}
          - {name: labmeasurenameinterface, data_type: varchar}
      - name: nursecharting
        config:
          meta: {told_apart_by: [nursingchartid], alike_percent: 2}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: nursingchartoffset, data_type: integer}
          - {name: nursingchartentryoffset, data_type: integer}
          - {name: nursingchartcelltypecat, data_type: varchar}
          - {name: nursingchartcelltypevallabel, data_type: varchar}
          - {name: nursingchartcelltypevalname, data_type: varchar}
          - {name: nursingchartvalue, data_type: varchar}
      - name: intakeoutput
        config:
          meta: {told_apart_by: [intakeoutputid], alike_percent: 2}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: intakeoutputoffset, data_type: integer}
          - {name: intakeoutputentryoffset, data_type: integer}
          - {name: outputtotal, data_type: double}
          - {name: dialysistotal, data_type: double}
          - {name: cellpath, data_type: varchar}
          - {name: cellvaluenumeric, data_type: double}
      - name: infusiondrug
        columns:
          # Here and in medication, so many rows are otherwise alike that the file would be read again to find repeats.
          - {name: infusiondrugid, data_type: integer}
          - {name: patientunitstayid, data_type: integer}
          - {name: infusionoffset, data_type: integer}
          - {name: drugname, data_type: varchar}
          - {name: drugrate, data_type: varchar}
          - {name: patientweight, data_type: varchar}
      - name: medication
        columns:
          - {name: medicationid, data_type: integer}
          - {name: patientunitstayid, data_type: integer}
          - {name: drugorderoffset, data_type: integer}
          - {name: drugstartoffset, data_type: integer}
          - {name: drugstopoffset, data_type: integer}
          - {name: drugordercancelled, data_type: varchar}
          - {name: drugname, data_type: varchar}
          - {name: drughiclseqno, data_type: integer}
          - {name: dosage, data_type: varchar}
          - {name: routeadmin, data_type: varchar}
          - {name: gtc, data_type: integer}
          - {name: frequency, data_type: varchar}
          - {name: prn, data_type: varchar}
      - name: treatment
        config:
          meta: {told_apart_by: [treatmentid], alike_percent: 10}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: treatmentoffset, data_type: integer}
          - {name: treatmentstring, data_type: varchar}
      - name: physicalexam
        config:
          meta: {told_apart_by: [physicalexamid], alike_percent: 2}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: physicalexamoffset, data_type: integer}
          - {name: physicalexampath, data_type: varchar}
          - {name: physicalexamvalue, data_type: varchar}
      - name: respiratorycare
        config:
          meta: {told_apart_by: [respcareid], alike_percent: 40}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: respcarestatusoffset, data_type: integer}
          - {name: airwaytype, data_type: varchar}
          - {name: airwaysize, data_type: varchar}
          - {name: airwayposition, data_type: varchar}
          - {name: cuffpressure, data_type: varchar}
          - {name: setapneatv, data_type: varchar}
      - name: respiratorycharting
        config:
          meta: {told_apart_by: [respchartid], alike_percent: 2}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: respchartoffset, data_type: integer}
          - {name: respchartentryoffset, data_type: integer}
          - {name: respchartvaluelabel, data_type: varchar}
          - {name: respchartvalue, data_type: varchar}
      - name: careplangeneral
        config:
          meta: {told_apart_by: [cplgeneralid], alike_percent: 2}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: cplitemoffset, data_type: integer}
          - {name: cplgroup, data_type: varchar}
          - {name: cplitemvalue, data_type: varchar}
      - name: microlab
        config:
          meta: {told_apart_by: [microlabid], alike_percent: 80}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: culturetakenoffset, data_type: integer}
          - {name: culturesite, data_type: varchar}
          - {name: organism, data_type: varchar}
      - name: diagnosis
        config:
          meta: {told_apart_by: [diagnosisid], alike_percent: 10}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: diagnosisoffset, data_type: integer}
          - {name: diagnosisstring, data_type: varchar}
          - {name: icd9code, data_type: varchar}
          - {name: diagnosispriority, data_type: varchar}
      - name: pasthistory
        config:
          meta: {told_apart_by: [pasthistoryid, pasthistoryoffset], alike_percent: 60}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: pasthistorypath, data_type: varchar}
      - name: vitalperiodic
        config:
          meta: {told_apart_by: [vitalperiodicid], alike_percent: 2}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: observationoffset, data_type: integer}
          - {name: systemicmean, data_type: double}
          - {name: sao2, data_type: double}
          - {name: heartrate, data_type: double}
          - {name: systemicsystolic, data_type: double}
          - {name: systemicdiastolic, data_type: double}
          - {name: respiration, data_type: double}
          - {name: temperature, data_type: double}
          - {name: cvp, data_type: double}
          - {name: pasystolic, data_type: double}
          - {name: padiastolic, data_type: double}
          - {name: pamean, data_type: double}
          - {name: icp, data_type: double}
          - {name: etco2, data_type: double}
      - name: vitalaperiodic
        config:
          meta: {told_apart_by: [vitalaperiodicid], alike_percent: 10}
        columns:
          - {name: patientunitstayid, data_type: integer}
          - {name: observationoffset, data_type: integer}
          - {name: noninvasivemean, data_type: double}
          - {name: noninvasivesystolic, data_type: double}
          - {name: noninvasivediastolic, data_type: double}
          - {name: cardiacoutput, data_type: double}
