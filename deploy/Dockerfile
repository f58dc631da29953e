# From the repository's root: docker build -f deploy/Dockerfile -t breakwater .
FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dmaven.test.skip --also-make --projects app package

FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 breakwater && install -d -o breakwater -m 700 /data /keys
COPY --from=build /source/app/target/libs /opt/breakwater/libs
COPY --from=build /source/app/target/breakwater.jar /opt/breakwater/
USER 10001
# An address other than loopback needs sign-in, so make a token before the first start.
ENV BREAKWATER_DATA=/data SERVER_HOST=0.0.0.0
EXPOSE 8080
# The shell splits JAVA_OPTS into words, as the launcher does, and exec lets the JVM get the signals.
# gRPC uses sun.misc.Unsafe, about which the JDK would warn at each start.
ENTRYPOINT ["sh", "-c", "exec java -XX:MaxRAMPercentage=70 -XX:+ExitOnOutOfMemoryError --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow $JAVA_OPTS -jar /opt/breakwater/breakwater.jar \"$@\"", "breakwater"]
CMD ["serve"]
