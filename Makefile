PYTHON ?= python3
BIN := .venv/bin
SITE ?= dist/site
FLOORS := .venv/floors/bin
# One more than there are cores, as a browser test spends much of its time waiting.
WORKERS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)
SIDE_BY_SIDE = -n $(WORKERS) --dist worksteal

# Or every kernel that a test starts would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play host site test test-slow test-timed test-floors lint ready compiled tested-site
.PHONY: bench notebooks animation wheels floors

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
	$(BIN)/pytest $(SIDE_BY_SIDE) -m "slow and not timed and not notebook_7" $(ARGS)

# One at a time, as these press keys against the clock.
test-timed: .venv/.dev
	$(BIN)/pytest -m timed $(ARGS)

# One version of numba would write over the machine code that the other keeps.
test-floors floors: export NUMBA_CACHE_DIR := $(CURDIR)/.venv/floors/numba

# The main paths, with the lowest version that pyproject.toml allows of each dependency.
test-floors: .venv/.floors
	$(FLOORS)/pytest $(SIDE_BY_SIDE) -m "(floors or notebook_7) and not timed" $(ARGS)
	$(FLOORS)/pytest -m "floors and timed" $(ARGS)

# Every test, with those versions.
floors: .venv/.floors
	$(FLOORS)/pytest $(ARGS)

# What the tests would otherwise wait for, one after another. Try it with --jobs.
ready: tested-site compiled .venv/.floors

compiled: .venv/.dev
	$(BIN)/python -c 'import warwidget; warwidget.simulate(games=1, progress=False)'

tested-site: .venv/.dev .venv/.site
	$(BIN)/python -c 'from tests.browser.static import current_site; current_site()'

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	for name in engine table fairness tutor checker homework simulator lab friends strategies site; do \
		$(BIN)/python -m benchmarks.$$name || exit; \
	done

# Runs the notebooks again, to renew the outputs that GitHub shows and nbval compares.
notebooks: .venv/.dev
	$(BIN)/python -m tests.renew_notebooks

animation: .venv/.dev
	$(BIN)/python -m tests.renew_animation

wheels: .venv/.dev
	$(BIN)/python -m tests.wheels $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("warwidget needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --prefer-binary --upgrade --upgrade-strategy eager --editable '.[friends]'
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --prefer-binary --editable '.[friends,dev]'
	touch $@ .venv/.play

# Even an editable install copies the extension, and Notebook 7 loads that copy.
.venv/.floors: pyproject.toml $(wildcard warwidget/launch/labextensions/*/static/*) | $(BIN)/python
	$(BIN)/python -m venv .venv/floors
	grep -v sys_platform $< | grep -oE '[a-z-]+>=[0-9.]+' | sed 's/>=/==/' > .venv/floors/pins.txt
	$(FLOORS)/python -m pip install --prefer-binary --no-compile --constraint .venv/floors/pins.txt \
		--editable '.[friends,dev]' notebook==7.2
	touch $@

.venv/.site: website/requirements.txt | $(BIN)/python
	$(BIN)/python -m venv .venv/site
	.venv/site/bin/python -m pip install --prefer-binary --no-compile --requirement $<
	touch $@
