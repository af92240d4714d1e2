# From the repository's root: docker build -f infra/Dockerfile -t dweomer .
FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run build

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/dist dist
COPY --from=build /app/apps/server/dist apps/server/dist
COPY --from=build /app/apps/web/out apps/web/out
# The bundle holds everything but SQLite's native driver.
COPY --from=build /app/node_modules/libsql node_modules/libsql
COPY --from=build /app/node_modules/@libsql node_modules/@libsql
COPY --from=build /app/node_modules/@neon-rs node_modules/@neon-rs
COPY --from=build /app/node_modules/detect-libc node_modules/detect-libc
RUN install -d -m 700 -o node -g node /data
USER node
ENV DWEOMER_DATA=/data DWEOMER_LAN=true
EXPOSE 4747
HEALTHCHECK --interval=10s CMD ["node", "-e", "fetch('http://127.0.0.1:4747/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "apps/server/dist/dweomer.js", "serve"]
