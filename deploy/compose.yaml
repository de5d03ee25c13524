# Two nodes on one Redis, behind nginx. docs/operating.md says what to put in .env and tls/.
name: upcard

x-node: &node
  build: { context: .., dockerfile: deploy/Dockerfile }
  environment:
    UPCARD_PUBLIC_URL: ${UPCARD_PUBLIC_URL:?the address that players open, as https://cards.example.com}
    UPCARD_REDIS: redis://:${REDIS_PASSWORD:?letters and digits}@redis:6379
    UPCARD_TRUSTED_PROXIES: 172.28.21.10
    UPCARD_ADMIN_TOKEN: ${UPCARD_ADMIN_TOKEN:-}
    UPCARD_PASSPHRASE: ${UPCARD_PASSPHRASE:-}
  depends_on:
    redis: { condition: service_healthy }
  # For what `upcard import --replace` sets aside.
  volumes: ["replaced:/data"]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits: { nofile: 65536 }
  restart: unless-stopped

services:
  # Addresses are fixed, because nginx looks the nodes up only when it starts.
  node-1:
    <<: *node
    networks: { front: { ipv4_address: 172.28.21.11 }, back: {} }
  node-2:
    <<: *node
    networks: { front: { ipv4_address: 172.28.21.12 }, back: {} }

  redis:
    image: redis:7-alpine
    command: >-
      redis-server --requirepass ${REDIS_PASSWORD}
      --appendonly yes --appendfsync always --maxmemory-policy noeviction
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 2s
      start_period: 2m
    volumes: ["redis:/data"]
    networks: [back]
    restart: unless-stopped

  proxy:
    image: nginx:stable-alpine
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    depends_on: [node-1, node-2]
    networks: { front: { ipv4_address: 172.28.21.10 } }
    ulimits: { nofile: 65536 }
    restart: unless-stopped

networks:
  front:
    ipam: { config: [{ subnet: 172.28.21.0/24 }] }
  back: { internal: true }

volumes:
  redis:
  replaced:
