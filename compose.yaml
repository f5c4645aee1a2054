# Two processes that share one PostgreSQL. One machine with SQLite needs none of this: see docs/hosting.md.
# Put DISCORD_TOKEN and a POSTGRES_PASSWORD of letters and digits in .env, then: docker compose up -d
x-environment: &environment
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in .env}
  DATABASE_URL: postgresql://parlour:${POSTGRES_PASSWORD:?put it in .env}@database/parlour
  PARLOUR_SHARD_COUNT: "2"
  PARLOUR_LOG_FORMAT: json

x-bot: &bot
  build: .
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy

services:
  shard-0:
    <<: *bot
    environment:
      <<: *environment
      PARLOUR_SHARD: "0"
    volumes:
      - parlour-data:/data
  shard-1:
    <<: *bot
    environment:
      <<: *environment
      PARLOUR_SHARD: "1"
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - postgres-data:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlour]
      interval: 5s

volumes:
  parlour-data:
  postgres-data:
