package dev.decant.web;

import static io.grpc.Status.Code.PERMISSION_DENIED;
import static io.grpc.Status.Code.UNIMPLEMENTED;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.MapMaker;
import dev.decant.server.DecantServer;
import dev.decant.server.core.Connection;
import dev.decant.server.core.Errors;
import dev.decant.server.core.Rpc;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.Map;
import java.util.Optional;

/** Sends each request to an RPC or the page, or says why it is neither. */
final class Routes implements Handler<HttpServerRequest> {
  private final DecantServer server;
  private final OriginPolicy origins;
  private final Map<String, Rpc<?, ?>> rpcs;
  private final Page page = new Page();
  private final Map<HttpConnection, Connection> connections = new MapMaker().weakKeys().makeMap();

  Routes(DecantServer server, OriginPolicy origins) {
    this.server = server;
    this.origins = origins;
    rpcs =
        server.core().rpcs().stream()
            .collect(toMap(rpc -> "/" + rpc.method().getFullMethodName(), rpc -> rpc));
  }

  @Override
  public void handle(HttpServerRequest request) {
    HttpServerResponse response = request.response().putHeader("x-content-type-options", "nosniff");
    request.exceptionHandler(hungUp -> {});
    Rpc<?, ?> rpc = rpcs.get(request.path());
    if (rpc == null && page.serve(request)) {
      return;
    }
    if (request.method().equals(HttpMethod.HEAD)) { // Its reply can carry no error's body.
      response.setStatusCode(rpc == null ? 404 : 405).end();
      return;
    }
    if (!origins.admits(request)) {
      String message = "this server does not let that site call it";
      ConnectErrors.send(response, Errors.error(PERMISSION_DENIED, message, "ORIGIN_NOT_ALLOWED"));
      return;
    }
    response.putHeader("vary", "origin");
    if (request.getHeader("origin") != null) {
      response.putHeader("access-control-allow-origin", request.getHeader("origin"));
    }
    if (request.method().equals(HttpMethod.OPTIONS)) {
      answerPreflight(request);
    } else if (rpc == null) {
      String paths = rpcs.keySet().stream().sorted().collect(joining(", "));
      refuse(response, 404, "there is nothing at this path; the RPCs are " + paths, "NO_SUCH_RPC");
    } else {
      call(rpc, request);
    }
  }

  private static void answerPreflight(HttpServerRequest request) {
    request
        .response()
        .setStatusCode(204)
        .putHeader("access-control-allow-methods", "GET, POST")
        .putHeader("access-control-allow-headers", "*")
        .putHeader("access-control-max-age", "7200")
        .end();
  }

  private void call(Rpc<?, ?> rpc, HttpServerRequest request) {
    boolean streaming = rpc instanceof Rpc.Streaming;
    boolean byGet = !streaming && request.method().equals(HttpMethod.GET);
    if (!byGet && !request.method().equals(HttpMethod.POST)) {
      request.response().putHeader("allow", streaming ? "POST" : "GET, POST");
      refuse(request.response(), 405, "call this RPC with POST", "HTTP_METHOD");
      return;
    }
    try {
      request.params();
    } catch (IllegalArgumentException e) {
      ConnectErrors.send(request.response(), Errors.malformed("the query has a broken % escape"));
      return;
    }
    Optional<Codec> codec = Codec.of(request, streaming);
    if (codec.isEmpty()) {
      String message =
          byGet
              ? "send a POST, or a GET with the parameters encoding=json and message"
              : "content-type must be %s or %s"
                  .formatted(Codec.JSON.contentType(streaming), Codec.PROTO.contentType(streaming));
      refuse(request.response(), 415, message, "CONTENT_TYPE");
      return;
    }
    Connection connection =
        connections.computeIfAbsent(
            request.connection(), unused -> new Connection(/* inProcess= */ false));
    new ConnectCall<>(server, connection, rpc, codec.get(), request).start();
  }

  private static void refuse(HttpServerResponse response, int status, String why, String reason) {
    ConnectErrors.send(response, status, Errors.error(UNIMPLEMENTED, why, reason));
  }
}
