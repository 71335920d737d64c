"""eICU's results that are stored as text, revised, or from before the first day."""

from support.cases import case
from support.patients import NO_ROW


def as_text(stay, name, text, number=None):
    stay.lab(name, number, at=3)
    stay.amend("lab", labresulttext=text)


@case(name="platelets x 1000", column="platelets", text="126", mimic_code=NO_ROW, corrected=126)
@case(name="platelets x 1000", column="platelets", text="<5", mimic_code=NO_ROW, corrected=4.9999)
@case(name="bedside glucose", column="glucose", text=">500", mimic_code=NO_ROW, corrected=500.0001)
@case(name="bedside glucose", column="glucose", text="<10", mimic_code=NO_ROW, corrected=9.9999)
@case(name="creatinine", column="creatinine", text="<0.10", mimic_code=NO_ROW, corrected=0.0999)
@case(name="PT - INR", column="inr", text=">18.0", mimic_code=NO_ROW, corrected=18.0001)
@case(name="Hct", column="hematocrit", text="30.5 %", mimic_code=NO_ROW, corrected=30.5)
@case(name="platelets x 1000", column="platelets", text="clumped", both=NO_ROW)
@case(name="platelets x 1000", column="platelets", text=">98989898", both=NO_ROW)
@case(name="platelets x 1000", column="platelets", text="9" * 400, both=NO_ROW)
def test_a_result_that_is_only_text_is_read(eicu_stay, name, column, text):
    as_text(eicu_stay, name, text)
    return eicu_stay.value("eicu_pivoted_lab", column)


@case(both=126)
def test_a_number_outranks_the_text(eicu_stay):
    as_text(eicu_stay, "platelets x 1000", "<5", number=126)
    return eicu_stay.value("eicu_pivoted_lab", "platelets")


@case(name="platelets x 1000", text="<5", organ="coagulation", mimic_code=None, corrected=4)
@case(name="platelets x 1000", text="<20", organ="coagulation", mimic_code=None, corrected=4)
@case(name="total bilirubin", text="<0.2", organ="liver", mimic_code=None, corrected=0)
@case(name="total bilirubin", text=">12", organ="liver", mimic_code=None, corrected=4)
def test_the_assay_s_limit_decides_the_band(eicu_stay, name, text, organ):
    as_text(eicu_stay, name, text)
    return eicu_stay.value("eicu_first_day_sofa", organ)


@case(mimic_code=None, corrected=200.0001)
def test_the_first_day_reads_text_too(eicu_stay):
    as_text(eicu_stay, "PTT", ">200")
    return eicu_stay.value("eicu_labsfirstday", "ptt_max")


@case(mimic_code=NO_ROW, corrected=98)
def test_a_saturation_can_end_in_a_percent_sign(eicu_stay):
    eicu_stay.chart("O2 Saturation", "98%", at=1)
    return eicu_stay.value("eicu_pivoted_vital", "spo2")


@case(mimic_code=NO_ROW, corrected=140)
def test_a_result_needs_no_time_of_revision(eicu_stay):
    eicu_stay.lab("sodium", 140, at=3)
    eicu_stay.amend("lab", labresultrevisedoffset=None)
    return eicu_stay.value("eicu_pivoted_lab", "sodium")


@case(mimic_code=7.1, corrected=4.1)
def test_the_first_day_takes_the_latest_revision(eicu_stay):
    eicu_stay.lab("potassium", 7.1, at=3)
    eicu_stay.lab("potassium", 4.1, at=3)
    eicu_stay.amend("lab", labresultrevisedoffset=240)
    return eicu_stay.value("eicu_labsfirstday", "potassium_max")


@case(at=-6, both=140)
@case(at=-6.02, mimic_code=140, corrected=None)
def test_the_first_day_has_a_start(eicu_stay, at):
    eicu_stay.lab("sodium", 140, at)
    return eicu_stay.value("eicu_labsfirstday", "sodium_max")
