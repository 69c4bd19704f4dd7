# The assistant for many people: see docs/deploying.md. Run make-secrets.sh first.
# `promptslot-assistant drill` starts these same commands as plain processes.
name: promptslot

x-service: &service
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 30s
  logging: {driver: local}

x-check: &check
  interval: 10s
  timeout: 10s
  start_period: 120s

x-project: &project ${PROJECT:-../rasa_project}:/project:ro
x-database: &database postgresql://promptslot:${POSTGRES_PASSWORD:?run docker/make-secrets.sh}@postgres:5432/promptslot

services:
  nginx:
    <<: *service
    image: nginxinc/nginx-unprivileged:1.28.0-alpine
    command: [nginx, -e, stderr, -c, /etc/nginx/nginx.conf]
    volumes: [./nginx.conf:/etc/nginx/nginx.conf:ro]
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    expose: [8080, 8055]  # it waits for no replica, since their health checks go through it
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/health"]

  rasa:
    <<: *service
    build: {context: .., dockerfile: docker/Dockerfile, args: {IMAGE: rasa}}
    command: [promptslot-rasa, run, -i, 0.0.0.0, --port, "5005", --endpoints, /etc/endpoints.yml]
    deploy:
      replicas: ${RASA_REPLICAS:-2}
    volumes: [*project, ./endpoints.yml:/etc/endpoints.yml:ro]
    expose: [5005]
    env_file: [{path: channels.env, required: false}]
    environment:
      ACTIONS_URL: http://nginx:8055/webhook
      DATABASE_URL: *database
      REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379
      PROMPTSLOT_SERVER: http://model:5060
      PROMPTSLOT_SERVER_TOKEN: ${PROMPTSLOT_SERVER_TOKEN:?}
      PROMPTSLOT_ACTIONS_TOKEN: ${PROMPTSLOT_ACTIONS_TOKEN:?}
      PROMPTSLOT_REST_TOKEN: ${PROMPTSLOT_REST_TOKEN:?}
      PROMPTSLOT_WEB_SECRET: ${PROMPTSLOT_WEB_SECRET:?}
      SANIC_BACKLOG: "1024"
      SANIC_REAL_IP_HEADER: x-real-ip
    depends_on:
      actions: {condition: service_healthy}
      model: {condition: service_healthy}
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      <<: *check
      test:
        - CMD
        - python
        - -c
        - &fetch import sys, urllib.request as r; r.build_opener(r.ProxyHandler({})).open(sys.argv[1])
        - http://127.0.0.1:5005/health

  actions:
    <<: *service
    build: {context: .., dockerfile: docker/Dockerfile, args: {IMAGE: actions}}
    command: [python, -m, promptslot_actions, serve, --host, 0.0.0.0, --port, "5055"]
    deploy:
      replicas: ${ACTION_REPLICAS:-2}
    volumes: [*project]
    expose: [5055]
    env_file: [{path: skills.env, required: false}]
    environment:
      PROMPTSLOT_ACTIONS_TOKEN: ${PROMPTSLOT_ACTIONS_TOKEN:?}
      PROMPTSLOT_DATA: /tmp/data
      PROMPTSLOT_DATABASE_URL: *database
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      <<: *check
      test: [CMD, python, -c, *fetch, "http://127.0.0.1:5055/health"]

  model:
    <<: *service
    build: {context: .., dockerfile: docker/Dockerfile, args: {IMAGE: model}}
    command: [promptslot, serve, models, --host, 0.0.0.0, --port, "5060"]
    volumes: [*project]
    expose: [5060]
    environment:
      PROMPTSLOT_SERVER_TOKEN: ${PROMPTSLOT_SERVER_TOKEN:?}
    healthcheck:
      <<: *check
      test: [CMD, python, -c, *fetch, "http://127.0.0.1:5060/ready"]

  postgres:
    <<: *service
    image: postgres:15.14-bookworm
    user: postgres
    command:
      - postgres
      - --listen_addresses=0.0.0.0
      - --port=5432
      - --max_connections=300
      - --log_min_error_statement=panic # a failed statement would quote the message
      - --log_error_verbosity=terse
    volumes: [postgres:/var/lib/postgresql/data]
    tmpfs: [/tmp, "/run/postgresql:mode=1777"]
    expose: [5432]
    environment:
      POSTGRES_USER: promptslot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      <<: *check
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, promptslot]

  redis:
    <<: *service
    image: redis:7.2.11-alpine
    user: redis
    command:
      - redis-server
      - --bind
      - 0.0.0.0
      - --port
      - "6379"
      - --requirepass
      - ${REDIS_PASSWORD:?}
      - --appendonly # messages from Slack, Telegram and Twilio wait here
      - "yes"
      - --dir
      - /data
    volumes: [redis:/data]
    expose: [6379]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      <<: *check
      test: [CMD, redis-cli, -e, -p, "6379", ping]

volumes:
  postgres:
  redis:
