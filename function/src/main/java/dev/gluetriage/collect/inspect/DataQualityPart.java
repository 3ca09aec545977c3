package dev.gluetriage.collect.inspect;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.AwsFailure;
import dev.gluetriage.collect.InspectionPart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.evidence.DataQualityResults;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.inspect.quality.QualityInspection;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** The outcome of each Data Quality rule, for a run that its rules ended. */
public final class DataQualityPart extends InspectionPart<DataQualityResults> {
  private static final String FILE = "account/data-quality.json";
  private static final String FIELD = "Results";

  public DataQualityPart() {
    super(
        DataQualityResults.class,
        "The Data Quality result",
        "glue:ListDataQualityResults",
        "glue:GetDataQualityResult");
  }

  @Override
  protected boolean isCalledFor(InspectionContext context) {
    return QualityInspection.of(context).isPresent();
  }

  @Override
  protected Optional<DataQualityResults> look(
      AwsClients aws, InspectionContext context, Deadline deadline, Consumer<Gap> gaps) {
    DataQualityResults seen = DataQualityReader.read(aws, context.event(), gaps);
    if (seen.results().isEmpty() && new QualityInspection(context).isGluesCheck()) {
      String why =
          ": Glue lists none for this run. The script must set enableDataQualityResultsPublishing in its publishing_options.";
      gaps.accept(Gap.of(name + why));
    }
    return Optional.of(seen);
  }

  @Override
  protected Gap unread(Throwable error) {
    String denied =
        "%s: access was denied. It takes %s on dataQualityRuleset/*, which the stack's own policy has.";
    return AwsFailure.isDenial(error)
        ? Gap.of(denied.formatted(name, String.join(" and ", iamActions())))
        : super.unread(error);
  }

  @Override
  protected Optional<Observation> observe(DataQualityResults seen, InspectionContext context) {
    return new QualityInspection(context).observe(seen);
  }

  @Override
  protected Optional<DataQualityResults> load(
      RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    String runId = run.source().runId();
    return folder.readList(FILE, FIELD, all -> DataQualityResults.from(all.valueStream(), runId));
  }

  @Override
  protected void save(DataQualityResults value, RecordingFolder folder, Evidence run)
      throws IOException {
    folder.saveReply(FILE, FIELD, value.json());
  }
}
