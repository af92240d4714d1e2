# Two nodes on Redis, behind nginx. For a third, add it here and in nginx.conf.
x-node: &node
  build: { context: .., dockerfile: infra/Dockerfile }
  restart: unless-stopped
  read_only: true
  environment:
    DWEOMER_PUBLIC_URL: ${DWEOMER_PUBLIC_URL:?Set it to the https address that players will open}
    DWEOMER_REDIS: redis://redis:6379
    # Only the proxy can reach the nodes, and it replaces whatever X-Forwarded-For a client sends.
    DWEOMER_TRUST_PROXY: uniquelocal
  networks: [inside]
  depends_on:
    redis: { condition: service_healthy }

services:
  node1: *node
  node2: *node

  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    healthcheck: { test: redis-cli ping | grep -q PONG, interval: 2s, retries: 150 }
    networks: [inside]
    volumes: [redis:/data]

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ["443:443"]
    networks: [inside, default]
    depends_on: [node1, node2]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./certs:/etc/nginx/certs:ro

networks:
  inside: { internal: true }

volumes:
  redis:
