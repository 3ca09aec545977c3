package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.support.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The rows that the job's successes wrote, as the function remembers them in its own table. */
public final class RowHistoryPart extends EvidencePart<RowHistory> {
  public static final String FILE = "account/rows-written.json";
  public static final String FIELD = "RowsWritten";

  public RowHistoryPart() {
    super(RowHistory.class, "The rows that earlier runs wrote");
  }

  @Override
  protected boolean appliesTo(GlueEvent event) {
    return event.hasJobRun() && event.succeeded();
  }

  @Override
  public Optional<RowHistory> fetch(RunReader reader, Consumer<Gap> gaps) {
    return reader.rememberedRows();
  }

  @Override
  public Optional<RowHistory> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return folder.readReply(
        FILE,
        FIELD,
        JsonNodeType.OBJECT,
        json ->
            new RowHistory(
                number(json, "since"), counts(json.path("latest")), counts(json.path("empty"))));
  }

  private static List<RowHistory.Count> counts(JsonNode runs) {
    return runs.valueStream()
        .map(
            run ->
                new RowHistory.Count(
                    run.path("runId").asText(), number(run, "ended"), number(run, "rows")))
        .toList();
  }

  private static long number(JsonNode json, String field) {
    if (!json.path(field).isIntegralNumber()) {
      throw new BadInputException("\"" + field + "\" must be a whole number");
    }
    return json.path(field).asLong();
  }

  @Override
  public void save(RowHistory history, RecordingFolder folder, Evidence run) throws IOException {
    folder.saveReply(FILE, FIELD, history);
  }
}
