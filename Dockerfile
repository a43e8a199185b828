FROM debian:bookworm-slim AS build
WORKDIR /source
COPY .ci/packages-build.txt .
RUN apt-get update && xargs apt-get install -y --no-install-recommends <packages-build.txt
COPY . .
RUN cmake -S . -B /build -DBUILD_TESTING=OFF \
    && cmake --build /build --parallel "$(nproc)" \
    && cmake --install /build --prefix /staged --strip \
    && .ci/gather-image /staged /image

# The program, its shared libraries and their licences: no shell, and nowhere to write.
FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV MAZED_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["/usr/bin/mazed", "health"]
ENTRYPOINT ["/usr/bin/mazed"]
