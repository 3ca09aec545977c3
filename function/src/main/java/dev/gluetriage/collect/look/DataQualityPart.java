package dev.gluetriage.collect.look;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.collect.LookPart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.diagnose.Observation;
import dev.gluetriage.evidence.DataQualityResults;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.look.LookContext;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Deadline;
import java.util.Optional;
import java.util.function.Consumer;

/** The Data Quality result. */
public final class DataQualityPart extends LookPart<DataQualityResults> {
  public DataQualityPart() {
    super(DataQualityResults.class, "The Data Quality result", "glue:GetDataQualityResult");
  }

  @Override
  protected boolean isCalledFor(LookContext context) {
    return false;
  }

  @Override
  protected Optional<DataQualityResults> look(
      AwsClients aws, LookContext context, Deadline deadline, Consumer<Gap> gaps) {
    return Optional.empty();
  }

  @Override
  protected Optional<Observation> observe(DataQualityResults seen, LookContext context) {
    return Optional.empty();
  }

  @Override
  protected Optional<DataQualityResults> load(
      RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return Optional.empty();
  }

  @Override
  protected void save(DataQualityResults value, RecordingFolder folder, Evidence run) {}

  @Override
  protected DataQualityResults redact(DataQualityResults value, Redactor redactor) {
    return value;
  }
}
