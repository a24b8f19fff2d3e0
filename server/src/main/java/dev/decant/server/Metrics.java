package dev.decant.server;

import io.grpc.ServerBuilder;
import io.grpc.opentelemetry.GrpcOpenTelemetry;
import io.opentelemetry.api.metrics.Meter;
import io.opentelemetry.exporter.prometheus.PrometheusHttpServer;
import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.metrics.SdkMeterProvider;
import java.net.InetSocketAddress;
import java.util.function.LongSupplier;

/** Serves gRPC's call metrics and our own to Prometheus. Not even loaded unless asked for. */
final class Metrics {
  private final OpenTelemetrySdk telemetry;
  private final Meter meter;

  Metrics(InetSocketAddress address, Admission admission, OpenStreams streams, CallMemory memory) {
    PrometheusHttpServer http =
        PrometheusHttpServer.builder()
            .setHost(address.getHostString())
            .setPort(address.getPort())
            .build();
    telemetry =
        OpenTelemetrySdk.builder()
            .setMeterProvider(SdkMeterProvider.builder().registerMetricReader(http).build())
            .build();
    meter = telemetry.getMeter("decant");
    gauge("decant.searches.running", "Searches on the pool's threads", admission::running);
    gauge("decant.searches.queued", "Searches that wait for a thread", admission::queued);
    counter("decant.searches.refused", "Searches turned away as too many", admission::refused);
    gauge("decant.streams.open", "Streams that the transport still holds", streams::count);
    counter("decant.steps.sent", "Steps sent on streams", streams::stepsSent);
    gauge("decant.call.memory.bytes", "Memory set aside for open calls", memory::used);
  }

  void observe(ServerBuilder<?> server) {
    GrpcOpenTelemetry.newBuilder().sdk(telemetry).build().configureServerBuilder(server);
  }

  void close() {
    telemetry.close();
  }

  private void gauge(String name, String description, LongSupplier value) {
    meter
        .gaugeBuilder(name)
        .setDescription(description)
        .ofLongs()
        .buildWithCallback(reading -> reading.record(value.getAsLong()));
  }

  private void counter(String name, String description, LongSupplier value) {
    meter
        .counterBuilder(name)
        .setDescription(description)
        .buildWithCallback(reading -> reading.record(value.getAsLong()));
  }
}
