PYTHON ?= python3
BIN := .venv/bin
SITE ?= dist/site

# Or every kernel that a test starts would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play host site test test-slow test-timed lint bench notebooks animation wheels floors

play: .venv/.play
	$(BIN)/warwidget $(ARGS)

host: .venv/.play
	$(BIN)/warwidget host $(ARGS)

site: .venv/.site
	.venv/site/bin/python -m website $(SITE)

# A notebook's cells must share one process, so each file stays with one worker.
test: .venv/.dev
	$(BIN)/pytest -n auto --dist loadfile -m "not slow" --nbval --nbval-current-env notebooks tests $(ARGS)

test-slow: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal -m "slow and not timed" $(ARGS)

# One at a time, as these press keys against the clock.
test-timed: .venv/.dev
	$(BIN)/pytest -m timed $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	for name in engine table fairness tutor simulator lab friends strategies site; do \
		$(BIN)/python -m benchmarks.$$name || exit; \
	done

# Runs the notebooks again, to renew the outputs that GitHub shows and nbval compares.
notebooks: .venv/.dev
	$(BIN)/python -m tests.renew_notebooks

animation: .venv/.dev
	$(BIN)/python -m tests.renew_animation

wheels: .venv/.dev
	$(BIN)/python -m tests.wheels $(ARGS)

# The tests again, with the lowest version that pyproject.toml allows of each dependency.
floors: | $(BIN)/python
	$(BIN)/python -m venv .venv/floors
	grep -oE '[a-z-]+>=[0-9.]+' pyproject.toml | sed 's/>=/==/' > .venv/floors/pins.txt
	.venv/floors/bin/python -m pip install --constraint .venv/floors/pins.txt --editable '.[friends,dev]'
	.venv/floors/bin/pytest $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("warwidget needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --prefer-binary --editable '.[friends]'
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --prefer-binary --editable '.[friends,dev]'
	touch $@ .venv/.play

.venv/.site: website/requirements.txt | $(BIN)/python
	$(BIN)/python -m venv .venv/site
	.venv/site/bin/python -m pip install --prefer-binary --requirement $<
	touch $@
