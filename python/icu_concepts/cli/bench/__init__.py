"""`icu-concepts bench`. Each command imports `icu_concepts.bench` only when it is called."""

import typer

from icu_concepts.cli.bench import package, preflight, prepare, report, run, verify

app = typer.Typer(no_args_is_help=True, help="Measure an agent on the tasks of M4Bench.")
app.command("prepare")(prepare.command)
app.command("run")(run.command)
app.command("report")(report.command)
app.command("preflight")(preflight.command)
app.command("package")(package.command)
app.command("verify")(verify.command)
