BIN := .venv/bin

.PHONY: setup chat test test-quick test-install benchmark lint lock

setup:
	@./setup.sh

# `make chat SNIPS=all` trains on all of Snips; `make chat DEMO=1` needs no network;
# `make chat PRESET=gpt2` chooses the kind of model.
chat: setup
	@$(BIN)/promptslot-assistant chat rasa_project $(if $(SNIPS),--snips $(SNIPS)) \
		$(if $(DEMO),--demo) $(if $(PRESET),--preset $(PRESET))

test: setup
	$(BIN)/pytest $(ARGS)

# Toy models only, with no download and no services. conftest.py says what is left out.
test-quick: setup
	env -u SNIPS_DIR HF_HUB_OFFLINE=1 $(BIN)/pytest -m "not install and not slow" $(ARGS)

# Installs the wheel, the last commit and each image's packages into fresh environments.
test-install: setup
	$(BIN)/pytest -m install tests/benchmarks tests/launch tests/server tests/deployment $(ARGS)

# Measures what docs/speed.md has no figures for; `ARGS=--again` measures it all anew.
benchmark: setup
	$(BIN)/python -m promptslot_training.benchmarks speed $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Run after changing a dependency. Other pins stay as they are.
lock:
	$(BIN)/uv pip compile --quiet pyproject.toml --extra assistant --extra benchmark --group dev \
		--python-version 3.10 --python-platform x86_64-manylinux_2_28 \
		--no-annotate --no-header --output-file requirements.lock
