TORCH := torch==2.13.0
TORCH_CPU_INDEX ?= https://download.pytorch.org/whl/cpu

BIN := .venv/bin
PIP := $(BIN)/pip install --quiet
UV_PIP := $(BIN)/uv pip install --quiet --python .venv
LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 \
	--custom-compile-command "make lock" pyproject.toml

# Each file is written when its part of the set-up is complete.
READY := .venv/.ready
DEV := .venv/.dev
NEURAL := .venv/.neural

# The set-up starts afresh after one that failed, and with another Python than made .venv.
MADE_BY := $(shell cat $(READY) 2>/dev/null)
ifeq ($(origin PYTHON),undefined)
PYTHON := $(or $(MADE_BY),python3)
endif
ifneq ($(PYTHON),$(MADE_BY))
.PHONY: $(READY)
AFRESH := --clear
endif

.PHONY: demo tables translator test lint lock setup neural
.NOTPARALLEL:

demo: $(READY)
	$(BIN)/snakemake --cores all --configfile configs/demo.yaml

tables: $(READY)
	$(BIN)/snakemake --cores all

translator: $(NEURAL)
	$(BIN)/snakemake --cores all --configfile configs/open.yaml

# The source and its kernels are compiled first, or every test process might compile them.
test: $(DEV) $(NEURAL)
	$(BIN)/python -m compileall -q src
	$(BIN)/python -m tirgum.steps.embedded
	$(BIN)/pytest -n auto --dist loadfile

lint: $(DEV) $(NEURAL)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: $(READY)

neural: $(NEURAL)

$(READY): requirements.lock pyproject.toml
	rm -f $@
	$(PYTHON) -m venv $(AFRESH) .venv
	$(PIP) uv
	$(UV_PIP) --compile-bytecode --require-hashes -r requirements.lock
	$(UV_PIP) --no-deps --editable .
	echo "$(PYTHON)" > $@

$(DEV): $(READY) requirements-dev.lock
	$(UV_PIP) --compile-bytecode --require-hashes -r requirements-dev.lock
	touch $@

# PyTorch is not in a lock, because its builds differ between machines. On Linux its default build
# brings several GB of CUDA, so the CPU build is tried first: from a local file, then from its makers.
$(NEURAL): $(READY)
ifeq ($(shell uname),Linux)
	$(PIP) --no-deps --no-index $(TORCH)+cpu 2>/dev/null \
		|| $(PIP) --no-deps --retries 1 --index-url $(TORCH_CPU_INDEX) $(TORCH)+cpu \
		|| echo "PyTorch's CPU build was not found, so its much larger default build is installed."
endif
	$(PIP) $(TORCH)
	touch $@

lock:
	$(LOCK) -o requirements.lock
	$(LOCK) --extra dev --constraints requirements.lock -o requirements-dev.lock
