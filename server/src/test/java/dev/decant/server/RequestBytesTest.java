package dev.decant.server;

import static dev.decant.server.TestServer.SMALL;
import static dev.decant.server.TestServer.assertFails;
import static dev.decant.server.TestServer.parse;
import static io.grpc.Status.Code.INVALID_ARGUMENT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.Empty;
import com.google.protobuf.UnknownFieldSet;
import dev.decant.v1.Grade;
import dev.decant.v1.PuzzleServiceGrpc;
import dev.decant.v1.VerifyRequest;
import dev.decant.v1.VerifyResponse;
import io.grpc.CallOptions;
import io.grpc.protobuf.ProtoUtils;
import io.grpc.stub.ClientCalls;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RequestBytesTest {
  @AutoClose private final TestServer test;

  RequestBytesTest() throws IOException {
    test = new TestServer();
  }

  @Test
  void textThatIsNotUtf8IsABadRequest() throws Exception {
    assertThat(
            assertFails(
                INVALID_ARGUMENT,
                "MALFORMED_REQUEST",
                () -> verifyWithLatin1In(VerifyRequest.TRANSCRIPT_FIELD_NUMBER)))
        .hasMessageContaining("UTF-8");
  }

  @Test
  void aFieldFromALaterReleaseIsIgnored() throws Exception {
    assertThat(verifyWithLatin1In(99).getGrade()).isEqualTo(Grade.GRADE_UNFINISHED);
  }

  /** Sends the request as unknown fields, which may hold any bytes. */
  private VerifyResponse verifyWithLatin1In(int field) throws IOException {
    UnknownFieldSet fields =
        UnknownFieldSet.parseFrom(parse(VerifyRequest.class, SMALL).toByteString()).toBuilder()
            .mergeLengthDelimitedField(field, ByteString.copyFrom("fülle A", ISO_8859_1))
            .build();
    var verify = PuzzleServiceGrpc.getVerifyMethod();
    return ClientCalls.blockingUnaryCall(
        test.channel,
        verify.toBuilder(
                ProtoUtils.marshaller(Empty.getDefaultInstance()), verify.getResponseMarshaller())
            .build(),
        CallOptions.DEFAULT,
        Empty.newBuilder().setUnknownFields(fields).build());
  }
}
