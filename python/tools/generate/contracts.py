"""Gives each adapter's input the key and checks that MIMIC-IV's model of that name declares.

A build of one database cannot see the other's YAML, so the test `checks` reads them from a macro.
"""

import json
from pathlib import Path

from icu_concepts.errors import IcuConceptsError
from tools.generate.editions import DATABASES
from tools.generate.written import WrittenModels

FILE = Path("macros", "generated", "input_contracts.sql")
_TERMS = ("key", "nullable_key", "must", "sequence", "intervals")


def text(written: WrittenModels) -> str:
    lines = []
    for database in DATABASES:
        for name, model in database.inputs(written).items():
            if name not in written.models:
                raise IcuConceptsError(
                    f"{model.path.as_posix()} is among the inputs, but MIMIC-IV has no model {name}. "
                    "Move it to the steps of the concepts that read it."
                )
            declared = written.models[name].meta
            contract = {term: declared[term] for term in _TERMS if term in declared}
            lines.append(f'        "{model.dbt_name}": {json.dumps(contract)},\n')
    return (
        "{# Written by `make generate` from the YAML of MIMIC-IV's inputs. Edit that, not this. #}\n"
        "{% macro input_contracts() %}\n    {{ return({\n" + "".join(lines) + "    }) }}\n{% endmacro %}\n"
    )
