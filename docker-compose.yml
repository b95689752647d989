# docker compose up -d            the bot and its runner; needs FIDAN_TOKEN in .env
# docker compose run --rm chat    the terminal chat; needs nothing
name: fidan

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  init: true
  logging:
    driver: local

x-fidan: &fidan
  <<: *confined
  build: .
  user: "10001:10001"
  tmpfs: ["/tmp:size=64m,mode=1777"]
  mem_limit: 512m
  pids_limit: 128

# Each is passed on only if .env sets it.
x-limits: &limits
  FIDAN_CPU_SECONDS:
  FIDAN_WALL_SECONDS:
  FIDAN_MEMORY_MB:
  FIDAN_TOTAL_MEMORY_MB:
  FIDAN_CODE_BYTES:
  FIDAN_OUTPUT_BYTES:
  FIDAN_RESULT_BYTES:
  FIDAN_SLOTS:
  FIDAN_QUEUE:

services:
  bot:
    <<: *fidan
    command: [fidan, run]
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      FIDAN_RUNNER_URL: unix:///run/fidan/runner.sock
      FIDAN_WEBHOOK_LISTEN: 0.0.0.0:8443
      FIDAN_METRICS_LISTEN: 127.0.0.1:9464
    volumes:
      - data:/data
      - socket:/run/fidan:ro
    depends_on: [runner]
    healthcheck:
      test: [CMD, curl, -fsS, --noproxy, "*", "http://127.0.0.1:9464/healthz"]
      start_period: 30s

  runner:
    <<: *fidan
    command: [fidan, runner, "unix:///run/fidan/runner.sock"]
    restart: unless-stopped
    network_mode: none
    environment: *limits
    volumes:
      - socket:/run/fidan
    mem_limit: 1664m # FIDAN_TOTAL_MEMORY_MB, the warm processes, and room to overshoot
    pids_limit: 256
    healthcheck:
      test: [CMD, curl, -fsS, --unix-socket, /run/fidan/runner.sock, "http://localhost/healthz"]
      start_period: 60s

  chat:
    <<: *fidan
    profiles: [chat]
    command: [fidan, chat]
    network_mode: none
    stdin_open: true
    tty: true
    environment: *limits
    volumes:
      - chat:/data
    mem_limit: 1792m # it has a runner of its own, and leaves nothing running
    pids_limit: 256

  postgres:
    <<: *confined
    profiles: [postgres]
    image: postgres:17
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: fidan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-} # the image refuses to start without one
    volumes:
      - postgres:/var/lib/postgresql/data
    tmpfs: ["/tmp:mode=1777", "/run/postgresql:mode=1777"]
    mem_limit: 512m
    pids_limit: 256
    healthcheck:
      test: [CMD, pg_isready, -q, -U, fidan]
      start_period: 30s

volumes:
  data:
  socket:
  chat:
  postgres:
