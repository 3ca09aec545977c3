package dev.gluetriage.collect.part;

import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.gluetriage.advise.RerunSafety;
import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.redact.Redactor;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The job's tags, for routing and for whether a rerun is safe. */
public final class TagsPart implements EvidencePart<JobTags> {
  private static final String FILE = "tags.json";
  private static final String FIELD = "Tags";

  @Override
  public Class<JobTags> type() {
    return JobTags.class;
  }

  @Override
  public String name() {
    return "The job's tags (glue:GetTags)";
  }

  @Override
  public List<String> iamActions() {
    return List.of("glue:GetTags");
  }

  @Override
  public Optional<JobTags> fetch(RunReader reader, Consumer<Gap> gaps) {
    GlueEvent event = reader.event();
    String arn =
        String.join(
            ":",
            "arn",
            event.partition(),
            "glue",
            event.region(),
            event.account(),
            "job/" + event.jobName());
    return Optional.of(
        new JobTags(reader.aws().glue().getTags(request -> request.resourceArn(arn)).tags()));
  }

  @Override
  public Optional<JobTags> load(
      RecordingFolder folder, GlueEvent event, RunDetails run, Consumer<Gap> gaps) {
    return folder
        .readReply(FILE, FIELD, JsonNodeType.OBJECT, tags -> new JobTags(RunDetails.texts(tags)))
        .or(() -> Optional.of(JobTags.NONE));
  }

  /**
   * Recordings are shared, and tags name people, so only the one that a diagnosis uses is saved.
   */
  @Override
  public void save(JobTags value, RecordingFolder folder, Evidence evidence) throws IOException {
    String declared = value.tags().get(RerunSafety.TAG);
    if (declared != null) {
      folder.saveReply(FILE, FIELD, Map.of(RerunSafety.TAG, declared));
    }
  }

  /** No alert shows a tag, and routes must match them as they are. */
  @Override
  public JobTags redact(JobTags value, Redactor redactor) {
    return value;
  }
}
