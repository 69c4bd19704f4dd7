values:
  service: [checkout-api, auth gateway, billing-worker, nginx, redis, search indexer, postgres, image-resizer, kafka,
    web frontend, notifier, cart-svc, grafana, ledger, mail relay, recommender, session store, etl-runner, vault, cms]
  region: [us-east-1, eu-west-2, ap-south-1, West Europe, us-central1, Frankfurt, Oregon, sa-east-1, UK South, Mumbai,
    asia-northeast1, eastus2, Sydney, ca-central-1, nyc3, Singapore, eu-north-1, North Virginia, ams3, Tokyo]
  env: [production, prod, staging, dev, sandbox, QA, UAT, preview, canary, pre-prod, integration, demo]
  version: [v1.4.2, "2.0.1", v17, "3.11.0", rc2, a41f9c2, v0.9-beta, "2026.11.3", latest, nightly, v5.2, "10.3.7",
    hotfix-3, 7be01dd, "1.28.4", v88, stable, 4.0.0-rc1, r1093, v2.6.0]
  metric: [CPU, memory, latency, error rate, disk usage, queue depth, p99, throughput, replication lag, IOPS, egress,
    open connections, heap size, cache misses, load average, packet loss, swap, 5xx count, uptime, cold starts]
  strategy: [blue-green, rolling, gradual, all at once, in-place, phased, shadow, recreate, zero-downtime]
  resource: [pods, nodes, VMs, containers, replicas, instances, workers, shards, runners, droplets, brokers, servers]
slots:
  service:
    values: [service]
    names: [service, workload, app_name]
    questions: ["Which service?", "Name of the workload", "What app are we operating on?"]
    continuations: ["The workload is ___", "Applying this to the ___ service", "Service name: ___"]
    answers: ["(just|only) {service}", "{service} in {env}"]
  env:
    values: [env]
    names: [environment, stage, env]
    questions: ["Which environment?", "What stage does this apply to?", "Deployment environment"]
    continuations: ["This runs in the ___ environment", "Stage: ___", "The environment affected is ___"]
    answers: ["{env} (first|for now)", "god no not {-env}, {env}"]
  version:
    values: [version]
    names: [version, image_tag, release]
    questions: ["Which build should go out?", "What tag?", "Version to be running afterwards"]
    continuations: ["Rolling out release ___", "The image tag is ___", "It will be on version ___"]
    answers: ["(use|go with) {version}"]
  strategy:
    values: [strategy]
    names: [strategy, rollout_method, deploy_mode]
    questions: ["How should it be rolled out?", "Which rollout strategy?", "Method of deployment"]
    continuations: ["The rollout style is ___", "I'll do a ___ deployment", "Strategy: ___"]
    answers: ["{strategy} is safest"]
  from_region:
    values: [region]
    names: [source_region, "region:from", origin]
    questions: ["Where is it hosted now?", "Which region are we leaving?", "Source region"]
    continuations: ["Draining traffic from ___", "It currently lives in ___", "The source region is ___"]
    answers: ["(currently|it's) in {from_region}"]
  to_region:
    values: [region]
    names: [target_region, "region:to", destination]
    questions: ["Where should it end up?", "Which region takes over?", "Destination region"]
    continuations: ["Its new home is ___", "Traffic will be sent to ___", "The target region is ___"]
    answers: ["over to {to_region}"]
  min_count:
    values: [small_number]
    names: [min_replicas, "count:min", floor]
    questions: ["What is the fewest to keep running?", "Minimum size?", "Lower bound for the autoscaler"]
    continuations: ["It never drops below ___", "The minimum is ___", "At least ___ stay up"]
    answers: ["no fewer than {min_count}"]
  max_count:
    values: [small_number, number]
    names: [max_replicas, "count:max", ceiling]
    questions: ["How far may it scale out?", "Maximum size?", "Upper bound for the autoscaler"]
    continuations: ["It can grow to ___", "The maximum is ___", "No more than ___ will be started"]
    answers: ["cap it at {max_count}"]
  resource:
    values: [resource]
    names: [resource_type, compute_unit, kind]
    questions: ["What kind of resource?", "What sort of thing are we scaling?", "Type of compute unit"]
    continuations: ["The resource type is ___", "I'll change the number of ___", "Kind of resource: ___"]
    answers: ["the {resource}"]
  metric:
    values: [metric]
    names: [metric, signal, measure]
    questions: ["What should I watch?", "Which metric?", "Signal to be monitored"]
    continuations: ["I'll keep an eye on ___", "The metric is ___", "The alarm measures ___"]
    answers: ["(watch|track) {metric*}"]
  threshold:
    values: [percent, number]
    names: [threshold, trigger_level, alarm_value]
    questions: ["At what level should it fire?", "What is the threshold?", "Value that trips the alarm"]
    continuations: ["It fires on crossing ___", "The threshold is ___", "Alarm level: ___"]
    answers: ["anything (over|past) {threshold}"]
  oncall:
    values: [first_name, username, email]
    names: [notify, on_call, alert_recipient]
    questions: ["Who gets paged?", "Whom should I wake up?", "Recipient of the alert"]
    continuations: ["I'll page ___", "Alerts go to ___", "___ is on call for it"]
    answers: ["(ping|page) {oncall}"]
  window:
    values: [duration]
    names: [window, sustained_for, period]
    questions: ["For how long must it last?", "Over what window?", "Length of the evaluation period"]
    continuations: ["It has to persist for ___", "The window is ___", "Averaged over ___"]
    answers: ["{window} straight"]
intents:
  deploy:
    - "Deploy {service} {version} to {env}."
    - "{env} {service} {version} {strategy}"
    - "ship it"
    - "push {-version}, no wait, {version}"
    - "(release|roll out) {service} to {env} but leave {-env} alone"
    - "Can we do a {strategy} release of {service}?"
    - "tests finally green after i bribed the linter so {version} can go to {env}"
    - "(roll back|revert) {service} from {-version} to {version}"
    - "redeploy {service/env} (pls|plz)"
    - "Is it safe to put {version=the build from my branch} on {env}?"
    - "kindly deploy {service*} in {env} itself"
    - "Promote {version}, and do it {strategy=one box at a time}."
    - "(yeet|chuck) {service=that little thumbnail thing} into {env}"
    - "{env} needs {version}, {strategy} (preferably|if poss)"
  scale:
    - "Autoscale {service} between {min_count} and {max_count} {resource}."
    - "{service} min {min_count} max {max_count}"
    - "we need more capacity"
    - "cap at {-max_count}, no wait, {max_count}"
    - "add {resource}, not {-resource}"
    - "(Keep|Leave) at least {min_count} {resource} up in {env}."
    - "the bill made my boss cry so no more than {max_count} {resource}"
    - "Can {service} burst to {max_count} when {metric} hits {threshold}?"
    - "{env} {resource} {min_count} to {max_count}"
    - "(scale|grow) {service/resource/env} on {metric}"
    - "{max_count} tops, {min_count} when it's quiet"
    - "please to not go under {min_count} for {service}"
    - "(Raise|Lift) the floor from {-min_count} to {min_count}."
    - "Why won't it spin up any {resource=spot GPU boxes}?"
  migrate:
    - "Move {service} from {from_region} to {to_region}."
    - "{from_region} -> {to_region} {service}"
    - "start the failover"
    - "send it to {-to_region}, no wait, {to_region}"
    - "(get|pull) us out of {from_region}, anywhere but {-to_region}"
    - "Could {to_region} take the {env} load from {from_region}?"
    - "{from_region} is on fire again, flip {service} to {to_region}"
    - "(Replicate|Clone) {service/env} into {to_region}."
    - "lawyers want the data in {to_region}, don't ask, it's sitting in {from_region}"
    - "(drain|evacuate) {from_region}"
    - "we are shifting {service*} to {to_region} side"
    - "How long would {to_region} take to restore from {from_region}?"
    - "{env} {service} cutover, dest {to_region}"
    - "Relocate everything in {from_region=the old basement rack} to {to_region}."
  set_alert:
    - "Page {oncall} if {metric} stays above {threshold} for {window}."
    - "{service} {metric} > {threshold} {window}"
    - "we should really have an alarm for that"
    - "fire at {-threshold}, no wait, {threshold}"
    - "don't wake {-oncall}, (send it to|tell) {oncall}"
    - "Can you (watch|monitor) {metric*} on {service}?"
    - "{window} of high {metric} should ping {oncall}"
    - "nobody noticed last time and it was awkward, so alert on {service/metric}"
    - "Create a {env} alarm for {metric=failed logins per minute}."
    - "(holler|shout) at {oncall} when it passes {threshold}"
    - "is {threshold} too twitchy for {metric}"
    - "pls intimate {oncall} whenever {service} {metric} is crossing {threshold}"
    - "{env} alerts go to {oncall=whoever has the pager}"
    - "Only (trigger|trip) once it has lasted {window}."
remarks:
  - "who wrote this runbook"
  - "my VPN just dropped"
  - "it's always DNS"
  - "will that cause downtime?"
  - "let me check the dashboard"
  - "I haven't had coffee yet"
