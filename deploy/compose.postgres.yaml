# Campaigns in PostgreSQL, so that the campaign service can have replicas. Its image is the only one that is pulled.
services:
  postgres:
    image: ${PARAVENT_POSTGRES_IMAGE:-postgres:17}
    restart: unless-stopped
    security_opt: ["no-new-privileges:true"]
    mem_limit: 1g
    volumes:
      - postgres:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: paravent
      POSTGRES_PASSWORD: ${PARAVENT_POSTGRES_PASSWORD:?choose a password for the database}
      PGDATA: /var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets the database up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=paravent]
      interval: 2s
      start_period: 60s

  campaign:
    depends_on:
      postgres: {condition: service_healthy}
    environment:
      PARAVENT_DATABASE: postgres://paravent@postgres/paravent?sslmode=disable
      PGPASSWORD: ${PARAVENT_POSTGRES_PASSWORD}

volumes:
  postgres:
