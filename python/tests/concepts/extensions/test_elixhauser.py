"""Elixhauser's conditions, their count and van Walraven's score."""

from support.cases import example


@example((0, 0), flags="", codes={})
@example((0, 0), flags="", codes={"C4A9": 10, "V422": 10})
@example(
    (2, 7),
    flags="congestive_heart_failure hypertension_uncomplicated hypertension_complicated",
    codes={"40491": 9, "4019": 9},
)
@example((1, 12), flags="solid_tumor metastatic_cancer", codes={"C3490": 10, "C787": 10})
@example((3, -14), flags="drug_abuse obesity depression", codes={"F1120": 10, "E669": 10, "F329": 10})
@example(
    (3, 11),
    flags="diabetes_uncomplicated diabetes_complicated liver_disease alcohol_abuse",
    codes={"25000": 9, "E1122": 10, "K7030": 10},
)
@example(
    (2, 16), {"elixhauser_hierarchy": "false"}, flags="solid_tumor metastatic_cancer", codes={"C3490": 10, "C787": 10}
)
@example((1, 4), {"elixhauser_exclude_primary": "true"}, flags="solid_tumor", codes={"C787": 10, "C3490": 10})
def test_codes_set_flags_count_and_score(stay, flags, codes):
    for seq_num, (code, version) in enumerate(codes.items(), start=1):
        stay.diagnosis(code, version, seq_num=seq_num)
    flagged = " and ".join(f"{flag} = 1" for flag in flags.split()) or "true"
    return stay.value("elixhauser", "elixhauser_count, van_walraven_score", flagged)
