# Build from the repository's root: docker build --file packages/server/Dockerfile --tag webtools-server .
FROM node:24-bookworm-slim AS build
WORKDIR /checkout
COPY . .
RUN ./run pack:all /tarballs
WORKDIR /app
RUN npm install --no-audit --no-fund \
  /tarballs/webtools-core-*.tgz /tarballs/webtools-server-*.tgz /tarballs/webtools-bullmq-*.tgz

FROM node:24-bookworm-slim
# tini reaps Chromium's processes, and passes SIGTERM on.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates chromium fonts-dejavu-core tini \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /app /app
WORKDIR /app
USER node
EXPOSE 3002
HEALTHCHECK CMD ["node", "--eval", "fetch('http://127.0.0.1:3002/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# It refuses to start on this address without a token: set WEBTOOLS_SERVER_TOKENS.
ENTRYPOINT ["tini", "--", "node_modules/.bin/webtools-server", "--host", "0.0.0.0"]
