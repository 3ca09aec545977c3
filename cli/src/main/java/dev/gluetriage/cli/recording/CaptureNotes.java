package dev.gluetriage.cli.recording;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.cli.savedlogs.JsonDocument;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.parts.NetworkFiles;
import dev.gluetriage.script.Script;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
import dev.gluetriage.support.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A recording's {@code capture.json}: what the live read knew that AWS's own formats cannot say.
 *
 * @param gaps what could not be read then
 * @param streams by file, the names of streams that could not be file names as they are
 */
record CaptureNotes(int format, List<Gap> gaps, boolean scriptChanged, Map<String, Names> streams) {
  static final String FILE = "capture.json";
  static final int FORMAT = 1;

  record Names(String group, String stream) {}

  static Optional<CaptureNotes> in(Path folder) {
    Path file = folder.resolve(FILE);
    return Files.exists(file)
        ? Optional.of(JsonDocument.parse(file, CaptureNotes::parse))
        : Optional.empty();
  }

  private static CaptureNotes parse(JsonNode json) {
    if (json.path("format").asInt() != FORMAT) {
      throw new BadInputException(
          "its format is not " + FORMAT + "; a later release of glue-triage may read it");
    }
    List<Gap> gaps = new ArrayList<>();
    for (JsonNode gap : json.path("gaps")) {
      boolean hidesLogs = gap.path("hidesLogs").asBoolean();
      long before = gap.path("unreadBefore").asLong();
      String setting = gap.path("setting").textValue();
      gaps.add(new Gap(gap.path("text").asText(), hidesLogs, before, Gap.Reason.LASTING, setting));
    }
    Map<String, Names> streams = new HashMap<>();
    json.path("streams")
        .forEachEntry(
            (file, names) -> streams.put(file, Json.MAPPER.convertValue(names, Names.class)));
    return new CaptureNotes(FORMAT, gaps, json.path("scriptChanged").asBoolean(), streams);
  }

  /** The captured gaps replace those for missing files. Those in logs or damaged files stay. */
  Evidence applyTo(Evidence loaded, Path folder) {
    // An older capture's job.json leaves the connections out, so there it proves nothing.
    boolean none = loaded.part(Network.class).filter(net -> net.named().isEmpty()).isPresent();
    boolean listed = Files.exists(folder.resolve(NetworkFiles.NAMED));
    Evidence read = none && !listed ? loaded.without(Network.class) : loaded;
    Stream<Gap> own =
        read.gaps().stream().filter(gap -> gap.hidesLogs() || gap.reason() == Gap.Reason.DAMAGED);
    Evidence noted =
        new Evidence(read.source(), read.parts(), Stream.concat(gaps.stream(), own).toList());
    return read.part(Script.class)
        .map(script -> noted.with(new Script(script.text(), scriptChanged)))
        .orElse(noted);
  }
}
