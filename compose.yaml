# Put DISCORD_TOKEN in .env, then: docker compose up -d --build
services:
  bot:
    build: .
    env_file: .env
    environment:
      # A REDIS_URL in .env wins over the Redis below.
      REDIS_URL: ${REDIS_URL:-redis://redis:6379}
      # These two hold inside the container. A PORT in .env is the one that it is published on.
      HOST: 0.0.0.0
      PORT: 8080
    ports:
      - 127.0.0.1:${PORT:-8080}:8080
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    init: true
    read_only: true
    stop_grace_period: 30s
    logging: &rotated
      driver: local

  redis:
    image: redis:8
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 60s
    restart: unless-stopped
    logging: *rotated

  # Deleted data stays in the append-only file until that is rewritten.
  eraser:
    image: redis:8
    command: sh -c 'while redis-cli -h redis BGREWRITEAOF; do sleep 21600; done'
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped
    init: true
    logging: *rotated

volumes:
  redis:
