# No Docker engine has built or run this file. docs/operating.md says what was checked instead.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run pack -- /packed

FROM node:24-bookworm-slim
RUN --mount=from=build,source=/packed,target=/packed \
    npm install --global --ignore-scripts /packed/drover-relay.tgz && npm cache clean --force \
    && install -d -o node -g node -m 700 /data
USER node
ENV DROVER_HOME=/data NODE_ENV=production
VOLUME /data
EXPOSE 7433
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:7433/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["drover-relay"]
CMD ["serve", "--host", "0.0.0.0"]
