# The whole site behind HTTPS. It needs SITE_NAME, SECRET_KEY and POSTGRES_PASSWORD in .env.
x-site: &site
  build: .
  restart: unless-stopped
  environment:
    ALLOWED_HOSTS: ${SITE_NAME:?}
    SECRET_KEY: ${SECRET_KEY:?}
    DATABASE_URL: postgres://postgres:${POSTGRES_PASSWORD:?}@postgres/postgres
    REDIS_URL: redis://redis:6379/0
    TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16 # only the proxy's ports are published
    EMAIL_URL: ${EMAIL_URL:-}
    DEFAULT_FROM_EMAIL: ${DEFAULT_FROM_EMAIL:-}
    CONTACT_EMAIL: ${CONTACT_EMAIL:-}
    SITE_OWNER: ${SITE_OWNER:-}
    SIGN_UP: ${SIGN_UP:-}
    ERROR_EMAIL: ${ERROR_EMAIL:-}
    SENTRY_DSN: ${SENTRY_DSN:-}
    LIMITS_SCALE: ${LIMITS_SCALE:-}
  volumes: [data:/data]
  ulimits: { nofile: 65536 }
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  web:
    <<: *site
    scale: 2
  worker:
    <<: *site
    command: worker
  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      SITE_NAME: ${SITE_NAME:?}
      SITE_DATA: /site
      SITE_ADDRESS: web:8000
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
      - data:/site:ro
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1
      interval: 2s
      start_period: 1m
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  certificates:
  data:
  database:
