PYTHON ?= python3
BIN := .venv/bin
FIRST_HALF := tests/cli/test_predict.py tests/surveying tests/inference tests/configs tests/models \
	tests/cli/test_reproduce.py tests/evaluation
# Only the modules that are used get compiled, once.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test types test-second-half test-first-half setup

demo: setup
	$(BIN)/mmyolo-litter demo

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(MAKE) --jobs=3 types test-second-half test-first-half

types:
	$(BIN)/mypy

test-second-half:
	OMP_NUM_THREADS=1 $(BIN)/pytest -q $(addprefix --ignore=,$(FIRST_HALF))

test-first-half:
	OMP_NUM_THREADS=1 $(BIN)/pytest -q $(FIRST_HALF)

setup: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --no-compile --editable '.[dev]'
	touch $@
