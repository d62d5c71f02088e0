# Each target sets up what it needs in .venv. Choose a Python with: make PYTHON=python3.12 demo
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test pictures lint wheels bench gallery bundle studio lint-studio clean

demo: .venv/installed
	$(BIN)/printkit demo

test: .venv/installed-dev
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --quiet

pictures: .venv/installed-dev
	$(BIN)/python -m pytest tests/pictures --renew-pictures --quiet

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheels: .venv/installed-dev
	$(BIN)/python scripts/check_wheels.py

bench: .venv/installed-dev
	$(BIN)/python benchmarks/bench.py

gallery: .venv/installed-dev
	$(BIN)/python scripts/gallery.py

bundle: .venv/installed
	$(BIN)/python scripts/bundle.py

# These two need Node, as does `bundle`. What they build is committed.
studio: frontend/node_modules/.package-lock.json
	npm --prefix frontend run --silent build

lint-studio: frontend/node_modules/.package-lock.json
	npm --prefix frontend run --silent lint

clean:
	rm -rf .venv dist frontend/node_modules

frontend/node_modules/.package-lock.json: frontend/package-lock.json
	npm --prefix frontend ci --no-audit --no-fund

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "printkit needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(PIP) --editable '.[dev]'
	touch $@
