#!/bin/sh
# Makes an image's environment: install.sh IMAGE FOLDER. It needs uv, and Python 3.10 as `python`.
set -eu
image=$1 folder=$2
cd "$(dirname "$0")/.."

unwanted=""
case $image in
rasa) set -- ".[rasa,types]" && unwanted="accelerate onnx torch transformers" ;; # a replica never trains
actions) set -- ".[actions]" ;;
model) set -- ".[serve,types]" ;;
model-gpu) set -- ".[serve,types]" torch ;; # PyPI's build brings its own CUDA
*) echo "install.sh: IMAGE must be rasa, actions, model or model-gpu" >&2 && exit 1 ;;
esac

uv venv --python "$(command -v python)" "$folder"
echo "$unwanted" | tr ' ' '\n' >"$folder/unwanted.txt"
uv pip install --python "$folder" -c requirements.lock --excludes "$folder/unwanted.txt" \
    --reinstall-package promptslot "$@"
