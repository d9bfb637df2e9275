# build_image.sh lays out rootfs/ from the pinned packages, and builds this file.
FROM scratch
COPY rootfs/ /
LABEL org.opencontainers.image.title="Matas" \
      org.opencontainers.image.description="A stateless gRPC chess service"
USER 65532:65532
ENV MATAS_LISTEN="[::]:50051" MATAS_METRICS_LISTEN="[::]:9090"
EXPOSE 50051 9090
ENTRYPOINT ["/usr/bin/matas"]
