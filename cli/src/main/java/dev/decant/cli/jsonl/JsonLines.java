package dev.decant.cli.jsonl;

import com.google.gson.JsonObject;
import com.google.protobuf.Message;
import dev.decant.cli.console.Console;
import dev.decant.cli.console.ExitCode;
import dev.decant.cli.console.Failure;
import dev.decant.cli.console.Input;
import dev.decant.cli.console.LineReader;
import dev.decant.cli.console.Output;
import dev.decant.cli.console.Pipeline;
import dev.decant.cli.console.Progress;
import dev.decant.cli.service.Service;
import dev.decant.cli.service.ServiceError;
import dev.decant.cli.service.ServiceOptions;
import io.grpc.Status.Code;
import io.grpc.StatusRuntimeException;
import java.io.File;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes one call for each row of a file, and prints the replies and errors in the rows' order. */
final class JsonLines<R extends Message> {
  private final Console console;
  private final BiFunction<Service, Row, R> call;
  private final Consumer<R> onPrinted;
  private long badRows;

  /** The call runs on several threads at once, and {@code onPrinted} on the caller's. */
  JsonLines(Console console, BiFunction<Service, Row, R> call, Consumer<R> onPrinted) {
    this.console = console;
    this.call = call;
    this.onPrinted = onPrinted;
  }

  /** Returns the exit code. */
  int run(ServiceOptions options, File file) {
    try (Input input = Input.open(file, console);
        Service service = options.connect();
        Pipeline pipeline = new Pipeline(options.callers())) {
      LineReader lines = new LineReader(input, () -> printAll(pipeline));
      Progress.whileReading(console, input, lines, () -> answerAll(lines, service, pipeline));
    }
    return badRows == 0 ? ExitCode.ANSWERED : ExitCode.BAD_INPUT;
  }

  long badRows() {
    return badRows;
  }

  private void answerAll(LineReader lines, Service service, Pipeline pipeline) {
    while (true) {
      try {
        String text = lines.next();
        long line = lines.number();
        if (text == null) {
          break;
        }
        if (!text.isBlank()) {
          pipeline.submit(() -> answer(service, text, line));
        }
      } catch (LineReader.TooLong e) {
        Runnable error = error(null, lines.number(), Code.INVALID_ARGUMENT, e.getMessage());
        pipeline.submit(() -> error);
      }
    }
    printAll(pipeline);
  }

  private void printAll(Pipeline pipeline) {
    pipeline.printAll();
    console.out().flush();
  }

  private Runnable answer(Service service, String text, long line) {
    String id = null;
    try {
      Row row = Row.parse(text);
      id = row.id();
      R reply = call.apply(service, row);
      String json = withId(id, Output.toJson(reply));
      return () -> {
        console.out().line(json);
        onPrinted.accept(reply);
      };
    } catch (Failure e) {
      return error(id, line, Code.INVALID_ARGUMENT, e.getMessage());
    } catch (StatusRuntimeException e) {
      ServiceError error = ServiceError.of(e);
      if (!error.concernsOneRequest()) {
        throw error.inFlags().onLine(line);
      }
      return error(id, line, error.code(), error.inFields());
    }
  }

  private Runnable error(@Nullable String id, long line, Code code, @Nullable String cause) {
    JsonObject error = new JsonObject();
    error.addProperty("line", line);
    error.addProperty("code", code.name());
    error.addProperty("message", cause);
    return () -> {
      console.out().line(withId(id, "{\"error\":" + error + "}"));
      badRows++;
    };
  }

  /** Puts the id first in an object that has at least one field. */
  private static String withId(@Nullable String id, String object) {
    return id == null ? object : "{\"id\":" + id + "," + object.substring(1);
  }
}
