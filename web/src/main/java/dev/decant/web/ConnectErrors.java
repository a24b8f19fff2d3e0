package dev.decant.web;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.TypeRegistry;
import com.google.protobuf.util.JsonFormat;
import com.google.rpc.ErrorInfo;
import io.grpc.Status.Code;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.StatusProto;
import io.vertx.core.Future;
import io.vertx.core.http.HttpServerResponse;
import java.util.Base64;
import java.util.Locale;

/** Writes errors as the Connect protocol has them. */
final class ConnectErrors {
  private static final JsonFormat.Printer DETAILS =
      JsonFormat.printer()
          .usingTypeRegistry(TypeRegistry.newBuilder().add(ErrorInfo.getDescriptor()).build());

  private ConnectErrors() {}

  static Future<Void> send(HttpServerResponse response, StatusRuntimeException error) {
    return send(response, httpStatus(error.getStatus().getCode()), error);
  }

  static Future<Void> send(HttpServerResponse response, int status, StatusRuntimeException error) {
    return response
        .setStatusCode(status)
        .putHeader("content-type", "application/json")
        .end(json(error).toString());
  }

  static JsonObject json(StatusRuntimeException error) {
    JsonArray details = new JsonArray();
    for (Any detail : requireNonNull(StatusProto.fromThrowable(error)).getDetailsList()) {
      details.add(json(detail));
    }
    JsonObject json = new JsonObject();
    json.addProperty("code", error.getStatus().getCode().name().toLowerCase(Locale.ROOT));
    json.addProperty("message", error.getStatus().getDescription());
    json.add("details", details);
    return json;
  }

  /** Connect's clients decode the value; the debug member is the same for those who use curl. */
  private static JsonObject json(Any detail) {
    byte[] value = detail.getValue().toByteArray();
    JsonObject json = new JsonObject();
    json.addProperty("type", detail.getTypeUrl().replaceFirst(".*/", ""));
    json.addProperty("value", Base64.getEncoder().withoutPadding().encodeToString(value));
    try {
      JsonObject readable = JsonParser.parseString(DETAILS.print(detail)).getAsJsonObject();
      readable.remove("@type");
      json.add("debug", readable);
    } catch (InvalidProtocolBufferException e) {
      throw new IllegalStateException(e); // The registry has every detail in ErrorInfo's file.
    }
    return json;
  }

  private static int httpStatus(Code code) {
    return switch (code) {
      case INVALID_ARGUMENT, FAILED_PRECONDITION, OUT_OF_RANGE -> 400;
      case PERMISSION_DENIED -> 403;
      case RESOURCE_EXHAUSTED -> 429;
      case UNIMPLEMENTED -> 501;
      case UNAVAILABLE -> 503;
      case DEADLINE_EXCEEDED -> 504;
      default -> 500;
    };
  }
}
