PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo tables test lint lock setup neural

demo: $(READY)
	$(BIN)/snakemake --cores all --configfile configs/demo.yaml

tables: $(READY)
	$(BIN)/snakemake --cores all

# Kernels are compiled first, or every test process would compile them.
test: $(READY)
	$(BIN)/python -m tirgum.steps.embedded compile-kernels
	$(BIN)/pytest -n auto --dist loadfile

lint: neural
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: $(READY)

# PyTorch is not in the lock, because its builds and their dependencies differ between machines.
neural: $(READY)
	$(BIN)/pip install --quiet torch==2.13.0

$(READY): requirements.lock pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip install --quiet --python .venv --compile-bytecode --require-hashes -r requirements.lock
	$(BIN)/uv pip install --quiet --python .venv --no-deps --no-build-isolation --editable .
	touch $@

lock:
	$(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --extra dev \
		--custom-compile-command "make lock" pyproject.toml -o requirements.lock
