package dev.decant.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;

/** Speaks just enough HTTP/2 to cancel calls, which the JDK's client does at no certain time. */
final class Http2Frames implements AutoCloseable {
  private static final int HEADERS = 1;
  private static final int RESET = 3;
  private static final int SETTINGS = 4;
  private static final int PING = 6;
  private static final int GO_AWAY = 7;
  private static final int END_OF_HEADERS = 4;
  private static final byte[] CANCEL = {0, 0, 0, 8};

  private final Socket socket;

  Http2Frames(Socket socket) throws IOException {
    this.socket = socket;
    socket.getOutputStream().write("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n".getBytes(ISO_8859_1));
    send(SETTINGS, 0, 0, new byte[0]);
  }

  void startAndCancel(int stream, String path) throws IOException {
    // In HPACK: POST, http, and then the values of :path, :authority and content-type.
    String headers =
        "\203\206\4"
            + sized(path)
            + "\1"
            + sized("localhost")
            + "\17\20"
            + sized("application/json");
    send(HEADERS, END_OF_HEADERS, stream, headers.getBytes(ISO_8859_1));
    send(RESET, 0, stream, CANCEL);
  }

  /** Returns false if the server says goodbye instead. */
  boolean answersPing() throws IOException {
    send(PING, 0, 0, new byte[8]);
    DataInputStream in = new DataInputStream(socket.getInputStream());
    while (true) {
      int lengthAndType = in.readInt();
      int type = lengthAndType & 0xff;
      if (type == PING || type == GO_AWAY) {
        return type == PING;
      }
      in.skipNBytes(5 + (lengthAndType >>> 8));
    }
  }

  private static String sized(String value) {
    return (char) value.length() + value;
  }

  private void send(int type, int flags, int stream, byte[] payload) throws IOException {
    ByteBuffer frame = ByteBuffer.allocate(9 + payload.length);
    frame.putInt(payload.length << 8 | type).put((byte) flags).putInt(stream).put(payload);
    socket.getOutputStream().write(frame.array());
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
