package dev.gluetriage.collect.part;

import dev.gluetriage.collect.EvidencePart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.collect.RunReader;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.evidence.JobTags;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.rerun.RerunSafety;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The job's tags, for routing and for whether a rerun is safe. */
public final class TagsPart extends EvidencePart<JobTags> {
  private static final String FILE = "tags.json";
  private static final String FIELD = "Tags";

  public TagsPart() {
    super(JobTags.class, "The job's tags (glue:GetTags)", "glue:GetTags");
  }

  @Override
  protected boolean appliesTo(GlueEvent event) {
    return true;
  }

  @Override
  public Optional<JobTags> fetch(RunReader reader, Consumer<Gap> gaps) {
    GlueEvent event = reader.event();
    String resource = (event.crawler() ? "crawler/" : "job/") + event.jobName();
    String arn =
        "arn:%s:glue:%s:%s:%s"
            .formatted(event.partition(), event.region(), event.account(), resource);
    return Optional.of(
        new JobTags(reader.aws().glue().getTags(request -> request.resourceArn(arn)).tags()));
  }

  @Override
  public Optional<JobTags> load(RecordingFolder folder, Evidence evidence, Consumer<Gap> gaps) {
    return folder
        .readObject(FILE, FIELD, tags -> new JobTags(RunDetails.texts(tags)))
        .or(() -> Optional.of(JobTags.NONE));
  }

  /** Tags can name people, so a recording gets only the one that a diagnosis uses. */
  @Override
  public void save(JobTags value, RecordingFolder folder, Evidence evidence) throws IOException {
    String declared = value.tags().get(RerunSafety.TAG);
    if (declared != null) {
      folder.saveReply(FILE, FIELD, Map.of(RerunSafety.TAG, declared));
    }
  }
}
