package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.RowHistory;
import dev.gluetriage.evidence.RowHistory.Count;
import dev.gluetriage.support.BadInputException;
import dev.gluetriage.support.Gap;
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
    return reader.memory().rows(reader.event());
  }

  @Override
  public Optional<RowHistory> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return folder.readObject(FILE, FIELD, RowHistoryPart::parse);
  }

  private static RowHistory parse(JsonNode json) {
    return new RowHistory(number(json, "since"), counts(json, "latest"), counts(json, "empty"));
  }

  private static List<Count> counts(JsonNode json, String field) {
    return json.path(field)
        .valueStream()
        .map(
            run -> new Count(run.path("runId").asText(), number(run, "ended"), number(run, "rows")))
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
