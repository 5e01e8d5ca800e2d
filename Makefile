# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

# Without npm the site is built all the same.
PLAYGROUND := $(if $(shell command -v npm),--playground)
NO_PLAYGROUND := $(if $(PLAYGROUND),,@echo "npm is not installed, so the site will have no playground. It comes with Node.js.")

# For example: make site LANGUAGES=zh_CN
TRANSLATIONS := $(addprefix --language ,$(LANGUAGES))

.PHONY: site serve test lint lint-js

site: .venv/installed
	$(NO_PLAYGROUND)
	$(BIN)/ygodoc build $(PLAYGROUND) $(TRANSLATIONS)

serve: .venv/installed
	$(NO_PLAYGROUND)
	$(BIN)/ygodoc serve $(PLAYGROUND) $(TRANSLATIONS)

test: .venv/installed
	$(BIN)/python -m pytest --numprocesses auto --dist worksteal

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: .venv/eslint/installed
	.venv/eslint/node_modules/.bin/eslint --config .ci/eslint.config.mjs --no-error-on-unmatched-pattern ygodoc tests

.venv/eslint/installed:
	npm install --silent --no-package-lock --prefix .venv/eslint eslint@9 @eslint/js@9 globals@16
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
