package dev.decant.cli.jsonl;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.util.JsonFormat;
import dev.decant.cli.console.Failure;
import dev.decant.cli.console.Input;
import dev.decant.v1.Puzzle;
import java.io.IOException;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;

/** One line of JSON Lines input. Whatever is wrong with it is thrown as a {@link Failure}. */
record Row(JsonObject fields) {
  private static final int MAX_CAUSE_LENGTH = 200;

  static Row parse(String line) {
    if (line.indexOf('\0') >= 0) {
      throw Failure.badInput(Input.NOT_TEXT);
    }
    if (!line.stripLeading().startsWith("{")) {
      throw Failure.badInput("the line is not a JSON object; give one whole object on each line");
    }
    JsonReader reader = new JsonReader(new StringReader(line));
    reader.setStrictness(Strictness.STRICT);
    try {
      JsonObject fields = JsonParser.parseReader(reader).getAsJsonObject();
      if (reader.peek() == JsonToken.END_DOCUMENT) {
        return new Row(fields);
      }
    } catch (JsonParseException | IOException e) {
      // Gson's message gives advice to programmers. The place is what the user needs.
    }
    String path = Failure.excerpt(reader.getPath(), MAX_CAUSE_LENGTH);
    throw Failure.badInput(
        "the line is not valid JSON at " + path + "; give one whole object on each line");
  }

  /** The id as JSON, or null if the row has none. */
  @Nullable String id() {
    String id = fields.has("id") ? fields.get("id").toString() : null;
    if (id != null && id.indexOf('\uFFFD') >= 0) { // It could not be copied as it is.
      throw Failure.badInput("id is not valid UTF-8; save the file as UTF-8");
    }
    return id;
  }

  Puzzle puzzle() {
    JsonElement json = required("puzzle");
    if (!json.isJsonObject()) {
      throw Failure.badInput("puzzle must be an object");
    }
    Puzzle.Builder puzzle = Puzzle.newBuilder();
    try {
      JsonFormat.parser().merge(json.toString(), puzzle);
    } catch (InvalidProtocolBufferException e) {
      throw Failure.badInput(
          "puzzle cannot be read: "
              + Failure.excerpt(String.valueOf(e.getMessage()), MAX_CAUSE_LENGTH));
    }
    return puzzle.build();
  }

  /** A list of moves stays JSON, which the service reads too. */
  String transcript() {
    JsonElement json = required("transcript");
    if (json.isJsonArray()) {
      return json.toString();
    }
    if (json.isJsonPrimitive() && json.getAsJsonPrimitive().isString()) {
      return json.getAsString();
    }
    throw Failure.badInput("transcript must be a string, or a list of moves");
  }

  private JsonElement required(String key) {
    if (!fields.has(key) || fields.get(key).isJsonNull()) {
      throw Failure.badInput(key + " is required");
    }
    return fields.get(key);
  }
}
