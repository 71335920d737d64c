"""Laboratory results that are stored as text, or under another item."""

from support.cases import case
from support.patients import BILIRUBIN, CREATININE, NO_ROW, PLATELETS

POTASSIUM, WHOLE_BLOOD_CREATININE = 50971, 52024


@case(comment="<5.", mimic_code=None, corrected=4)
@case(comment="<20*.", mimic_code=None, corrected=4)
@case(comment="<=20.", mimic_code=None, corrected=3)
@case(comment="LESS THAN 150.", mimic_code=None, corrected=1)
@case(comment=">150", mimic_code=None, corrected=0)
@case(comment="UNABLE TO REPORT.", both=None)
def test_the_limit_of_the_assay_decides_the_band(stay, comment):
    stay.lab(PLATELETS, None, at=2, comments=comment)
    return stay.value("first_day_sofa", "coagulation")


@case(comment="<0.01.  CTROPNT > 0.10 NG/ML SUGGESTS ACUTE MI.", mimic_code=NO_ROW, corrected=0.0099)
@case(comment="GREATER THAN 25.  VERIFIED.", mimic_code=NO_ROW, corrected=25.0001)
@case(comment="Greater than 20 NG/ML.", mimic_code=NO_ROW, corrected=20.0001)
@case(comment="GREATER THAN 70,000.", mimic_code=NO_ROW, corrected=70000.0001)
@case(comment=" < .5 .", mimic_code=NO_ROW, corrected=0.4999)
@case(comment=">=25", mimic_code=NO_ROW, corrected=25)
@case(comment="CTROPNT > 0.10 NG/ML SUGGESTS ACUTE MI.", both=NO_ROW)
@case(comment=">0.10 NG/ML SUGGESTS ACUTE MI.", both=NO_ROW)
@case(comment="LESS THAN 2 ML RECEIVED.", both=NO_ROW)
@case(comment="ND .  Not Done, WBC <=0.1.", both=NO_ROW)
@case(comment="<___.", both=NO_ROW)
@case(comment="___", both=NO_ROW)
@case(comment=">98989898989898.", both=NO_ROW)
def test_only_a_comment_that_opens_with_a_limit_is_a_result(stay, comment):
    stay.lab(51003, None, at=2, comments=comment)
    return stay.value("cardiac_marker", "troponin_t")


@case(value="<20", number=None, comment=None, mimic_code=NO_ROW, corrected=19.9999)
@case(value="___", number=20, comment="<20*.", mimic_code=20, corrected=19.9999)
@case(value="35", number=35, comment="<20.", both=35)
def test_a_limit_is_read_from_the_value_too_and_yields_to_another_number(stay, value, number, comment):
    stay.lab(PLATELETS, value, at=2, valuenum=number, comments=comment)
    return stay.value("complete_blood_count", "platelet")


@case(model="chemistry", column="bun", item=51006, mimic_code=NO_ROW, corrected=2.9999)
@case(model="enzyme", column="bilirubin_total", item=BILIRUBIN, mimic_code=NO_ROW, corrected=2.9999)
@case(model="coagulation", column="fibrinogen", item=51214, mimic_code=NO_ROW, corrected=2.9999)
@case(model="inflammation", column="crp", item=50889, mimic_code=NO_ROW, corrected=2.9999)
@case(model="blood_differential", column="wbc", item=51301, mimic_code=NO_ROW, corrected=2.9999)
def test_every_panel_reads_a_limit(stay, model, column, item):
    stay.lab(item, None, at=2, comments="<3*.")
    return stay.value(model, column)


@case(model="chemistry", column="creatinine", item=WHOLE_BLOOD_CREATININE, mimic_code=NO_ROW, corrected=7)
@case(model="chemistry", column="creatinine", item=52546, mimic_code=NO_ROW, corrected=7)
@case(model="chemistry", column="bun", item=52647, mimic_code=NO_ROW, corrected=7)
@case(model="chemistry", column="potassium", item=52610, mimic_code=NO_ROW, corrected=7)
@case(model="enzyme", column="bilirubin_total", item=53089, mimic_code=NO_ROW, corrected=7)
@case(model="coagulation", column="inr", item=51675, mimic_code=NO_ROW, corrected=7)
@case(model="complete_blood_count", column="wbc", item=51300, mimic_code=NO_ROW, corrected=7)
@case(model="inflammation", column="crp", item=51652, mimic_code=NO_ROW, corrected=7)
def test_an_analyte_is_read_under_its_other_items(stay, model, column, item):
    stay.lab(item, 7, at=2)
    return stay.value(model, column)


@case(mimic_code=1, corrected=3)
def test_a_whole_blood_creatinine_is_scored(stay):
    stay.lab(WHOLE_BLOOD_CREATININE, 3.6, at=2)
    stay.lab(CREATININE, 1.6, at=10)
    return stay.value("first_day_sofa", "renal")


@case(comment="HEMOLYSIS FALSELY ELEVATES K..", both=True)
@case(comment="VERIFIED.  Specimen grossly hemolyzed.", both=True)
@case(comment="Specimen not Hemolyzed.", both=False)
@case(comment="VERIFIED.  NO HEMOLYSIS PRESENT.", both=False)
@case(comment="QNS TO VERIFY HEMOLYSIS.", both=False)
@case(comment=None, both=False)
def test_the_comment_says_whether_a_specimen_was_haemolysed(stay, comment):
    stay.lab(POTASSIUM, 6.5, at=2, comments=comment)
    return stay.value("stg_labevents", "is_haemolysed")


@case(count=9e14, both=(None, None))
@case(count=98989898989898, both=(None, None))
@case(count=10, both=(10, 5))
def test_an_absurd_result_is_no_value(stay, count):
    stay.lab(51301, count, at=2, specimen_id=-stay.ids["stay_id"])
    stay.lab(51256, 50, at=2, specimen_id=-stay.ids["stay_id"])
    return stay.value("blood_differential", "wbc, neutrophils_abs")


@case(model="complete_blood_count", column="platelet", item=PLATELETS, mimic_code=99999, corrected=None)
@case(model="enzyme", column="bilirubin_total", item=BILIRUBIN, mimic_code=99999, corrected=None)
@case(model="coagulation", column="inr", item=51237, mimic_code=99999, corrected=None)
def test_an_impossible_result_is_rejected(stay, model, column, item):
    stay.lab(item, 99999, at=2)
    return stay.value(model, column)
