PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint lock

run: .venv/.run
	@if $(BIN)/python -c 'from bot.settings import Settings; exit(not Settings().token)' 2>/dev/null; \
	then exec $(BIN)/fidan run; else exec $(BIN)/fidan chat; fi

test: lint
	$(BIN)/fidan check
	$(BIN)/pytest -q -n 2 --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Pins every dependency again. Needs uv.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--extra dev -c requirements.txt pyproject.toml -o requirements-dev.txt

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt -e .
	@touch $@

.venv/.dev: pyproject.toml requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install -q -r requirements-dev.txt -e .
	@touch $@ .venv/.run
