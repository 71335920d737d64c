PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
INSTALLED_DEV := .venv/installed-dev

# Checks must neither read the user's data nor touch their database, whatever the environment says.
CHECKS := $(CURDIR)/target/checks
ISOLATED := env -u MIMIC_IV_DIR -u EICU_DIR -u CLIF_DIR -u ICU_CONCEPTS_THREADS -u ICU_CONCEPTS_MEMORY_LIMIT \
	-u DBT_TARGET -u DBT_PROFILE -u DBT_PROJECT_DIR DBT_PROFILES_DIR="$(CURDIR)" \
	ICU_CONCEPTS_DATABASE="$(CHECKS)/lint.duckdb" DBT_TARGET_PATH="$(CHECKS)/target" DBT_LOG_PATH="$(CHECKS)/logs"
PYTEST := $(BIN)/pytest --numprocesses 2 --dist worksteal
# Searching dbt's and sqlfluff's many long-lived objects for garbage would take a third of the time.
SQLFLUFF := $(BIN)/python -P -c "import gc; gc.set_threshold(200_000, 50, 50); from sqlfluff.cli.commands import cli; cli()"

.PHONY: benchmark benchmark-postgres benchmark-score build generate differences fingerprints test test-engines test-slow lint lint-python lint-sql pytest

# Builds the made-up sample, or the data in MIMIC_IV_DIR.
build: $(INSTALLED)
	$(BIN)/icu-concepts build

# Rewrites the committed files that are rendered from the models.
generate: $(INSTALLED)
	$(BIN)/python -m tools.generate

# Rewrites docs/differences.md from the open demos in ICU_CONCEPTS_TEST_DATA.
differences: $(INSTALLED)
	$(ISOLATED) $(BIN)/python -m tools.differences

# Accepts a change to the tables that the sample gives.
fingerprints: $(INSTALLED)
	$(ISOLATED) $(BIN)/python -m tools.fingerprints

# Times a build on scaled data. docs/lab/performance.md says what ARGS may be.
benchmark: $(INSTALLED)
	$(ISOLATED) $(BIN)/python -m tools.timing.build $(ARGS)

# Times a build on PostgreSQL, and again with ten times the data. docs/lab/performance.md says what ARGS may be.
benchmark-postgres: $(INSTALLED_DEV)
	sh .ci/install-programs postgres
	$(ISOLATED) $(BIN)/python -m tools.timing.postgres $(ARGS)

# Times `score` on made-up files the size of the largest task.
benchmark-score: $(INSTALLED)
	$(BIN)/python -m tools.timing.score

# pytest includes plain `dbt build` on the sample, with every data test and unit test.
test: $(INSTALLED_DEV)
	$(MAKE) --no-print-directory --jobs 2 --keep-going pytest lint-python lint-sql

test-slow: $(INSTALLED_DEV)
	$(PYTEST) -m slow

# Builds the open demos on each other engine, and compares with DuckDB. docs/developing.md says what ARGS may be.
ENGINES ?= postgres spark
test-engines: $(INSTALLED_DEV)
	sh .ci/install-programs $(ENGINES)
	$(if $(filter spark,$(ENGINES)),$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[spark]")
	$(ISOLATED) $(BIN)/python -m tools.engines $(addprefix --engine ,$(ENGINES)) $(ARGS)

pytest: $(INSTALLED_DEV)
	$(PYTEST) -m "not slow" --quiet

lint: lint-python lint-sql

lint-python: $(INSTALLED_DEV)
	$(BIN)/ruff check python analyses
	$(BIN)/ruff format --check python analyses
	$(BIN)/mypy

lint-sql: $(INSTALLED_DEV)
	mkdir -p "$(CHECKS)"
	$(ISOLATED) $(SQLFLUFF) lint --disable-progress-bar $(wildcard models tests analyses)

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(INSTALLED_DEV): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ $(INSTALLED)
