PYTHON ?= python3
BIN := .venv/bin
PREDICTION := tests/inference tests/cli/test_predict.py tests/surveying

.PHONY: demo test test-training test-prediction setup

demo: setup
	$(BIN)/mmyolo-litter demo

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(MAKE) --jobs=2 test-training test-prediction

test-training:
	OMP_NUM_THREADS=1 $(BIN)/pytest -q $(addprefix --ignore=,$(PREDICTION))

test-prediction:
	OMP_NUM_THREADS=1 $(BIN)/pytest -q $(PREDICTION)

setup: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --editable '.[dev]'
	touch $@
