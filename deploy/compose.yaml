# Two relays behind nginx, with PostgreSQL and NATS. No Docker engine has run this file.
# docs/operating.md says how to start it, and what was checked instead.
name: drover

x-relay: &relay
  build: ..
  restart: unless-stopped
  command: [serve, --host, 0.0.0.0, --public-url, "${DROVER_PUBLIC_URL:-http://localhost:7433}"]
  environment:
    DATABASE_URL: postgresql://drover@postgres/drover
    # Apart from the address, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in deploy/.env}
    NATS_URL: nats://nats:4222
    # Only nginx and this host. Anyone inside a wider range could choose their own address.
    DROVER_TRUST_PROXY: &front ${DROVER_SUBNET:-192.168.247.0/28}
    DROVER_METRICS_TOKEN: ${DROVER_METRICS_TOKEN:-}
  # Any other setting of the relay, such as DROVER_OIDC_ISSUER.
  env_file:
    - path: relay.env
      required: false
  stop_grace_period: 20s
  networks: [front, back]
  depends_on:
    postgres:
      condition: service_healthy
    nats:
      condition: service_started

services:
  relay-1: *relay
  relay-2: *relay

  proxy:
    image: nginx:1.30
    restart: unless-stopped
    # Plain HTTP, so only this host may reach it. Put TLS in front.
    ports: ["127.0.0.1:7433:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: [front]
    depends_on: [relay-1, relay-2]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: drover
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      # Over TCP, which the server that sets up a new database does not open.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, drover]
      interval: 2s
      retries: 30

  nats:
    image: nats:2.9
    restart: unless-stopped
    networks: [back]

networks:
  front:
    ipam:
      config:
        - subnet: *front
  back:
    internal: true

volumes:
  postgres:
