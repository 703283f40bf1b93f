# Put DISCORD_TOKEN in .env, then: docker compose up -d --build
services:
  bot:
    build: .
    env_file: .env
    environment:
      REDIS_URL: redis://redis:6379
      HOST: 0.0.0.0
      PORT: 8080
    ports:
      - 127.0.0.1:8080:8080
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

volumes:
  redis:
