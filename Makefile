PYTHON ?= python3
BIN := .venv/bin

.PHONY: play host test lint bench notebooks

play: .venv/.play
	$(BIN)/warwidget $(ARGS)

host: .venv/.play
	$(BIN)/warwidget host $(ARGS)

test: .venv/.dev
	$(BIN)/pytest --nbval --nbval-current-env notebooks tests $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	for name in table fairness tutor simulator lab friends; do \
		$(BIN)/python -m benchmarks.$$name || exit; \
	done

# Runs the notebooks again, to renew the outputs that GitHub shows and nbval compares.
notebooks: .venv/.dev
	$(BIN)/python -m tests.renew_notebooks

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("warwidget needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable '.[friends]'
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable '.[friends,dev]'
	touch $@ .venv/.play
