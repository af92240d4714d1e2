# One node on SQLite.
services:
  dweomer:
    build: { context: .., dockerfile: infra/Dockerfile }
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    environment:
      DWEOMER_PUBLIC_URL: ${DWEOMER_PUBLIC_URL:?Set it to the address that players will open}
      DWEOMER_TRUST_PROXY: ${DWEOMER_TRUST_PROXY:-}
    ports: ["${DWEOMER_BIND:-127.0.0.1}:4747:4747"]
    volumes: [data:/data]

volumes:
  data:
