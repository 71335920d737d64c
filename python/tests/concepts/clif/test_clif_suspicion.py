"""Suspected infection from CLIF's doses and cultures."""

from support.cases import clif_example
from support.clif_patients import ClifStay
from support.patients import NO_ROW

QUALIFYING = "CMS_sepsis_qualifying_antibiotics"
NO_ANTIFUNGALS = {"antibiotic_antifungals": "false"}

ANTIBACTERIALS = """
    amikacin amoxicillin amoxicillin_clavulanate ampicillin ampicillin_sulbactam azithromycin aztreonam cefaclor
    cefadroxil cefamandole cefazolin cefdinir cefditoren cefepime cefixime cefmetazole cefonicid cefoperazone cefotaxime
    cefotetan cefoxitin cefpodoxime cefprozil ceftaroline ceftazidime ceftazidime_avibactam ceftibuten ceftizoxime
    ceftolozane_tazobactam ceftriaxone cefuroxime cephalexin cephalothin cephapirin cephradine chloramphenicol cinoxacin
    ciprofloxacin clarithromycin clindamycin cloxacillin colistin dalbavancin daptomycin dicloxacillin doripenem
    doxycycline ertapenem erythromycin fidaxomicin fosfomycin gatifloxacin gentamicin imipenem kanamycin levofloxacin
    lincomycin linezolid meropenem methicillin metronidazole mezlocillin minocycline moxifloxacin nafcillin
    nitrofurantoin norfloxacin ofloxacin oritavancin oxacillin penicillin piperacillin piperacillin_tazobactam
    pivampicillin polymyxin_b quinupristin_dalfopristin rifampin streptomycin sulfadiazine sulfisoxazole tedizolid
    telavancin telithromycin tetracycline ticarcillin tigecycline tobramycin trimethoprim_sulfamethoxazole vancomycin
"""
ANTIFUNGALS = """
    amphotericin_b anidulafungin caspofungin fluconazole isavuconazole isavuconazonium itraconazole micafungin
    posaconazole rezafungin voriconazole
"""
ANTIVIRALS = "acyclovir cidofovir foscarnet ganciclovir nirmatrelvir_ritonavir oseltamivir peramivir ribavirin"
LOCAL = "clotrimazole miconazole mupirocin neomycin nystatin rifaximin silver_sulfadiazine"
LOOKALIKES = "bleomycin cilostazol doxazosin doxorubicin pantoprazole penicillamine sulfasalazine"
KINDS = {
    "antibacterials": ANTIBACTERIALS,
    "antifungals": ANTIFUNGALS,
    "antivirals": ANTIVIRALS,
    "local": LOCAL,
    "lookalikes": LOOKALIKES,
}


@clif_example(ANTIBACTERIALS.split(), kind="antibacterials", group=None)
@clif_example(ANTIBACTERIALS.split(), NO_ANTIFUNGALS, kind="antibacterials", group="antibiotics")
@clif_example(ANTIFUNGALS.split(), kind="antifungals", group=None)
@clif_example([], NO_ANTIFUNGALS, kind="antifungals", group=QUALIFYING)
@clif_example([], kind="antivirals", group=QUALIFYING)
@clif_example([], kind="local", group=QUALIFYING)
@clif_example([], kind="lookalikes", group=None)
def test_a_known_name_decides_whatever_its_group(clif_stay, kind, group):
    for drug in KINDS[kind].split():
        clif_stay.dose(drug, 500, at=1, med_group=group)
    return clif_stay.values("clif_antibiotics_given", "antibiotic")


@clif_example("gepotidacin", drug="Gepotidacin", group=QUALIFYING)
@clif_example("unnamed", drug=None, group=QUALIFYING)
@clif_example(NO_ROW, drug="gepotidacin", group=None)
@clif_example(NO_ROW, drug=None, group="analgesia")
def test_the_group_decides_for_an_unknown_name(clif_stay, drug, group):
    clif_stay.dose(drug, 500, at=1, med_group=group)
    return clif_stay.value("clif_antibiotics_given", "antibiotic")


@clif_example(1, dose=500, action="Given", at=1)
@clif_example(1, dose=500, action="bolus", at=1)
@clif_example(1, dose=500, action="other", at=1)
@clif_example(1, dose=None, action=None, at=1)
@clif_example(0, dose=500, action="Not Given", at=1)
@clif_example(0, dose=0, action="given", at=1)
@clif_example(0, dose=500, action="given", at=None)
def test_a_dose_counts_once_if_it_was_given(clif_stay, dose, action, at):
    for order in ("first bag", "second bag"):
        clif_stay.dose("cefepime", dose, at, action=action, med_order_id=order)
    return clif_stay.value("clif_antibiotics_given", "count(*)")


@clif_example(True, route="IV")
@clif_example(True, route="im")
@clif_example(False, route="enteral")
@clif_example(None, route=None)
@clif_example(None, route="other")
@clif_example(NO_ROW, route="inhaled")
@clif_example(NO_ROW, route="intrapleural")
@clif_example(NO_ROW, route="topical")
def test_a_local_route_does_not_count(clif_stay, route):
    clif_stay.dose("tobramycin", 300, at=1, med_route_category=route)
    return clif_stay.value("clif_antibiotics_given", "is_parenteral")


@clif_example((1, -62), culture=-62)
@clif_example((0, None), culture=-62.02)
@clif_example((1, 10), culture=10)
@clif_example((1, 10), culture=34)
@clif_example((0, None), culture=34.02)
@clif_example((0, None), culture=None)
def test_a_culture_near_a_dose_raises_suspicion(clif_stay, culture):
    clif_stay.dose("cefepime", 2000, at=10)
    clif_stay.culture(culture)
    return clif_stay.value("clif_suspicion_of_infection", "suspected_infection, suspected_infection_time")


@clif_example(1, method="Culture")
@clif_example(1, method=None)
@clif_example(0, method="gram stain")
@clif_example(0, method="smear")
def test_a_stain_is_no_culture(clif_stay, method):
    clif_stay.dose("cefepime", 2000, at=10)
    clif_stay.culture(9, method=method)
    return clif_stay.value("clif_suspicion_of_infection", "suspected_infection")


@clif_example((1, 0), organisms=["No Growth"])
@clif_example((1, 1), organisms=["no_growth", "escherichia_coli", "yeast"])
@clif_example((1, None), organisms=[None])
@clif_example((1, 0), organisms=[None, "no_growth"])
def test_a_specimen_is_positive_if_any_organism_grew(clif_stay, organisms):
    clif_stay.dose("cefepime", 2000, at=10)
    for organism in organisms:
        clif_stay.culture(9, organism=organism)
    return clif_stay.value("clif_suspicion_of_infection", "suspected_infection, positive_culture")


@clif_example("meninges_csf")
def test_fluids_at_one_time_are_specimens_of_their_own(clif_stay):
    clif_stay.dose("cefepime", 2000, at=10)
    for fluid, organism in (("blood_buffy", "no_growth"), ("meninges_csf", "yeast"), ("peritoneum", "no_growth")):
        clif_stay.culture(9, fluid, organism)
    return clif_stay.value("clif_suspicion_of_infection", "specimen")


@clif_example([0, 47], length=48)
@clif_example([0, 47, 48], length=None)
def test_a_dose_is_a_stay_s_from_entry_until_exit(clif_stay, length):
    clif_stay.amend("clif_adt", out_dttm=clif_stay.time(length))
    clif_stay.amend("clif_hospitalization", discharge_dttm=None)
    clif_stay.culture(0)
    for at in (-1, 0, 47, 48):
        clif_stay.dose("cefepime", 2000, at)
    return clif_stay.values("clif_suspicion_of_infection", "antibiotic_time")


@clif_example(0, others_are_cultured=True)
@clif_example(NO_ROW, others_are_cultured=False)
def test_a_hospital_without_cultures_rules_out_no_infection(clif_stay, cohort, others_are_cultured):
    clif_stay.dose("cefepime", 2000, at=10)
    if others_are_cultured:
        ClifStay(cohort, hospital=clif_stay.hospital).culture(10)
    return clif_stay.value("clif_suspicion_of_infection", "suspected_infection")
