from support.cases import example

COLUMNS = "apache_version, apache_score, predicted_hospital_mortality"
BOTH = {"IV": (60, "0.20"), "IVa": (60, "0.17")}


@example(("IVa", 60, 0.17), results=BOTH)
@example(("IV", 60, 0.2), {"apache_version": "IV"}, results=BOTH)
@example(("IVa", 0, None), results={"IVa": (0, "-1")})
@example(("IVa", None, 0.0082), results={"IVa": (-1, "8.2471913877810981E-3")})
@example((None, None, None), results={"IV": (60, "0.20")})
@example(("IVa", None, None), results={"IVa": ("sixty", "1.2")})
def test_the_recorded_result_of_one_version(eicu_stay, results):
    for version, (score, mortality) in results.items():
        row = {"apacheversion": version, "apachescore": score, "predictedhospitalmortality": mortality}
        eicu_stay.add("apachepatientresult", **row)
    return eicu_stay.value("eicu_apache_iv", COLUMNS)
