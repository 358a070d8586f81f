# The room behind Caddy, on a Linux server. Put HOMEGAME_DOMAIN=poker.example.org in .env.
#
# Both use the server's own network. The room believes X-Forwarded-For only from loopback, and a
# published port can hide a player's address from Caddy: either would give everyone one set of limits.
name: homegame

services:
  room:
    build: ..
    command: ["--public", "--url", "https://${HOMEGAME_DOMAIN:?set it to the domain of the room}"]
    environment:
      HOMEGAME_PASSWORD: ${HOMEGAME_PASSWORD:-}
    network_mode: host
    volumes:
      - tables:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      HOMEGAME_DOMAIN: ${HOMEGAME_DOMAIN}
    network_mode: host
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [room]
    restart: unless-stopped

volumes:
  tables:
  certificates:
