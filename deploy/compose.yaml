# `make up` builds the images and starts this. A variable with no value here is
# passed on from the environment or from deploy/.env; see docs/deployment.md.

x-container: &container
  pull_policy: never
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 512m
  pids_limit: 256
  stop_grace_period: 15s
  dns_search: . # A stopped service's name must not match a host of some other domain.
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

x-environment: &environment
  GOMEMLIMIT: 400MiB
  PARAVENT_LOG_LEVEL:
  PARAVENT_LOG_FORMAT:
  PARAVENT_OTLP_ENDPOINT:
  OTEL_SERVICE_NAME:
  OTEL_RESOURCE_ATTRIBUTES:
  OTEL_TRACES_SAMPLER:
  OTEL_TRACES_SAMPLER_ARG:
  OTEL_EXPORTER_OTLP_HEADERS:
  OTEL_EXPORTER_OTLP_CERTIFICATE:
  OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE:
  OTEL_EXPORTER_OTLP_CLIENT_KEY:
  OTEL_EXPORTER_OTLP_COMPRESSION:
  OTEL_EXPORTER_OTLP_TIMEOUT:
  OTEL_EXPORTER_OTLP_TRACES_HEADERS:
  OTEL_EXPORTER_OTLP_TRACES_CERTIFICATE:
  OTEL_EXPORTER_OTLP_TRACES_CLIENT_CERTIFICATE:
  OTEL_EXPORTER_OTLP_TRACES_CLIENT_KEY:
  OTEL_EXPORTER_OTLP_TRACES_COMPRESSION:
  OTEL_EXPORTER_OTLP_TRACES_TIMEOUT:
  OTEL_BSP_SCHEDULE_DELAY:
  OTEL_BSP_EXPORT_TIMEOUT:
  OTEL_BSP_MAX_QUEUE_SIZE:
  OTEL_BSP_MAX_EXPORT_BATCH_SIZE:
  PARAVENT_ALLOWED_HOSTS:
  PARAVENT_CALL_TIMEOUT:
  PARAVENT_MAX_IN_FLIGHT:
  PARAVENT_MAX_STREAMS:

x-game: &game
  <<: *container
  volumes:
    - ${PARAVENT_PACKS_DIR:-./packs}:/packs:ro

x-game-environment: &game-environment
  <<: *environment
  PARAVENT_PRIVATE_NETWORK: "true"
  PARAVENT_PACKS: /packs

services:
  gateway:
    <<: *container
    image: paravent-gateway:${PARAVENT_TAG:-dev}
    depends_on: [astrogation, campaign, magic, mounted, shadowrun]
    ports:
      - ${PARAVENT_PUBLISHED_ON:-127.0.0.1}:${PARAVENT_HTTP_PORT:-8080}:8080
      - ${PARAVENT_PUBLISHED_ON:-127.0.0.1}:${PARAVENT_GRPC_PORT:-9090}:9090
    environment:
      <<: *environment
      # Published beyond loopback, the gateway will not start until it is told who may call.
      PARAVENT_PUBLISHED_ON: ${PARAVENT_PUBLISHED_ON:-127.0.0.1}
      PARAVENT_API_KEYS:
      PARAVENT_PUBLIC:
      PARAVENT_PRIVATE_NETWORK:
      PARAVENT_KEY_RATE:
      PARAVENT_MEMBER_RATE:
      PARAVENT_ANONYMOUS_RATE:
      PARAVENT_CAMPAIGN_QUOTA:
      PARAVENT_BURST:
      PARAVENT_TRUSTED_PROXIES:
      PARAVENT_CORS_ORIGINS:
      PARAVENT_MAX_CONNECTIONS:

  campaign:
    <<: *container
    image: paravent-campaign:${PARAVENT_TAG:-dev}
    volumes:
      - campaigns:/data
    environment:
      <<: *environment
      PARAVENT_PRIVATE_NETWORK: "true"
      PARAVENT_DATABASE: ${PARAVENT_DATABASE:-/data/paravent.db}
      PARAVENT_MANAGER_KEYS: ${PARAVENT_API_KEYS:-}

  astrogation:
    <<: *game
    image: paravent-astrogation:${PARAVENT_TAG:-dev}
    environment:
      <<: *game-environment
      PARAVENT_DEFAULT_PACK: ${PARAVENT_ASTROGATION_DEFAULT_PACK:-house}

  magic:
    <<: *game
    image: paravent-magic:${PARAVENT_TAG:-dev}
    environment:
      <<: *game-environment
      PARAVENT_DEFAULT_PACK: ${PARAVENT_MAGIC_DEFAULT_PACK:-house}

  mounted:
    <<: *game
    image: paravent-mounted:${PARAVENT_TAG:-dev}
    environment:
      <<: *game-environment
      PARAVENT_DEFAULT_PACK: ${PARAVENT_MOUNTED_DEFAULT_PACK:-house}

  shadowrun:
    <<: *game
    image: paravent-shadowrun:${PARAVENT_TAG:-dev}
    environment:
      <<: *game-environment
      PARAVENT_DEFAULT_PACK: ${PARAVENT_SHADOWRUN_DEFAULT_PACK:-house}

volumes:
  campaigns:
