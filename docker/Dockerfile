# One recipe for four images: IMAGE is rasa, actions, model or model-gpu.
# From the clone: docker build -f docker/Dockerfile --build-arg IMAGE=actions .
FROM python:3.10.18-bookworm AS build
WORKDIR /source
COPY requirements.lock .
RUN pip install --no-cache-dir -c requirements.lock uv
COPY . .
ARG IMAGE
RUN --mount=type=cache,target=/root/.cache/uv \
    UV_LINK_MODE=copy UV_COMPILE_BYTECODE=1 docker/install.sh "$IMAGE" /opt/promptslot

FROM python:3.10.18-slim-bookworm
ARG IMAGE
# For PROMPTSLOT_COMPILE.
RUN if [ "$IMAGE" = model-gpu ]; then \
        apt-get update && apt-get install -y --no-install-recommends g++ && rm -r /var/lib/apt/lists; \
    fi
RUN useradd --uid 10001 --home-dir /tmp promptslot
COPY --from=build /opt/promptslot /opt/promptslot
ENV PATH=/opt/promptslot/bin:$PATH
USER 10001
WORKDIR /project
