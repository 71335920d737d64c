"""The copies come first, since the skills and the catalogue read the models."""

import sys

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library import catalogue
from icu_concepts.library.lifting import stated
from icu_concepts.paths import PROJECT_ROOT
from tools.generate import concept_pages, copies, skill_folders


def main() -> None:
    try:
        copies.write(PROJECT_ROOT)
        catalogue.models_in.cache_clear()
        for model in catalogue.models():
            stated(model.dbt_name)  # Refuses a wrong quotation, even one that no skill uses.
        skill_folders.write(PROJECT_ROOT / "skills")
        concept_pages.write()
    except IcuConceptsError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
