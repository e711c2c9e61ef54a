# The one image of every service. A container's first argument names its service: see release/container.sh.
ARG BUILD_IMAGE=docker.io/library/maven:3.9.11-eclipse-temurin-25
ARG BASE_IMAGE=docker.io/library/eclipse-temurin:25-jre-noble

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2,sharing=locked \
    mvn --batch-mode --no-transfer-progress -Dquick --projects release --also-make package
RUN mkdir /app && tar -xzf release/target/yendor-*.tar.gz -C /app --strip-components=1 && cp release/container.sh /app/ && \
    mkdir /libraries && find /app/lib/shared -name '*.jar' ! -name 'dev.yendor.*' -exec mv -t /libraries {} +

FROM ${BASE_IMAGE}
# Other people's libraries change least, so they get a layer of their own.
COPY --from=build /libraries/ /app/lib/shared/
COPY --from=build /app/ /app/
RUN /app/container.sh make-archives gateway adventure-service rogue-service intcode-service render-service contest-service
RUN mkdir /data /secrets && chown 10001:10001 /data /secrets

USER 10001:10001
WORKDIR /data
ARG COMMIT=unknown
ENV YENDOR_HOST=0.0.0.0 \
    YENDOR_PORT=8080 \
    YENDOR_MANAGEMENT_PORT=9000 \
    YENDOR_DATA=/data \
    YENDOR_COMMIT=${COMMIT}
EXPOSE 8080 9000
ENTRYPOINT ["/app/container.sh"]
