#!/usr/bin/env bash
# Makes .venv with everything in it. `make setup` runs this; a second run does nothing.
# TORCH names the build of torch: cpu, auto (to fit the GPU), pypi, or another of uv's backends.
set -euo pipefail
cd "$(dirname "$0")"

stamp=.venv/promptslot-setup
wanted="$(cat pyproject.toml requirements.lock setup.sh | cksum) $PWD"
installed_backend=$(cat "$stamp.torch" 2>/dev/null || true)
backend=${TORCH:-$installed_backend}
if [ "$backend" = "$installed_backend" ]; then
    [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && [ -x .venv/bin/python ] && exit 0
fi

fail() {
    echo "setup: $1" >&2
    exit 1
}

# Each candidate is run, not just looked up: a pyenv shim exists even where it cannot work.
find_uv() {
    for uv in uv .uv/bin/uv; do
        [[ "$("$uv" pip install --help 2>/dev/null)" == *--torch-backend* ]] &&
            [[ "$("$uv" pip install --help)" == *--group* ]] && return
    done
    return 1
}

get_uv() {
    echo "Getting uv, the installer (20 MB), into .uv"
    local pin
    pin=$(grep -o '^uv==[^ ]*' requirements.lock)
    any_python -m pip install --quiet --upgrade --target "$PWD/.uv" "$pin" 2>/dev/null ||
        { any_python -m venv "$PWD/.uv" >/dev/null 2>&1 && .uv/bin/pip install --quiet "$pin"; }
}

# Outside the clone, since pyenv would insist on the version in .python-version.
any_python() {
    (cd / && python3 "$@")
}

find_python() {
    local pyenv_pythons=("${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.10.*/bin/python)
    for python in python3.10 "${pyenv_pythons[@]}" "$("$uv" python find --system 3.10 2>/dev/null)"; do
        is_python_310 "$python" && return
    done
    return 1
}

is_python_310() {
    "$1" -c 'import sys; sys.exit(sys.version_info[:2] != (3, 10))' 2>/dev/null
}

get_python() {
    echo "Getting Python 3.10 (30 MB), which Rasa needs"
    "$uv" python install --quiet 3.10 2>/dev/null
}

can_get_torch() {
    UV_HTTP_TIMEOUT=15 UV_HTTP_RETRIES=0 "$uv" pip compile - --no-deps \
        --python .venv -c requirements.lock --torch-backend "$1" <<<torch >/dev/null 2>&1
}

find_uv || { get_uv && find_uv; } ||
    fail "cannot get uv: install it (https://docs.astral.sh/uv/) and run this again"

if [ ! -e .venv ]; then
    find_python || { get_python && find_python; } ||
        fail "cannot get Python 3.10: install it, as with \`pyenv install 3.10\`, and run this again"
    "$uv" venv --quiet --python "$("$python" -c 'import sys; print(sys.executable)')" .venv
fi
is_python_310 .venv/bin/python || fail ".venv is not a working Python 3.10: delete it and run this again"

backend=${backend:-$(nvidia-smi -L >/dev/null 2>&1 && echo auto || echo cpu)}
if [ "$backend" != pypi ] && ! can_get_torch "$backend"; then
    echo "The '$backend' build of torch cannot be had here; taking PyPI's."
    backend=pypi
fi
if [ "$backend" = cpu ] || [ "$(uname)" = Darwin ]; then
    size="1.2 GB to download, 4 GB on disk"
else
    size="3.8 GB to download, 8 GB on disk"
fi
echo "Installing into .venv: about $size. The first training fetches 420 MB of pretrained models."

options=(--python .venv --compile-bytecode -c requirements.lock)
[ "$backend" = pypi ] || options+=(--torch-backend "$backend")
[ "$backend" = "${installed_backend:-$backend}" ] || options+=(--reinstall-package torch)
"$uv" pip install "${options[@]}" -e '.[assistant,benchmark]' --group dev ||
    fail "the install failed, for the reason above; run this again to go on from there"

# In this environment, `rasa` itself binds loopback and sends no telemetry.
ln -sf promptslot-rasa .venv/bin/rasa
echo "$backend" >"$stamp.torch"
echo "$wanted" >"$stamp"
