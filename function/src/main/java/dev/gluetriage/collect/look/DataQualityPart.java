package dev.gluetriage.collect.look;

import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.collect.LookPart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.diagnose.Observation;
import dev.gluetriage.evidence.DataQualityResults;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.look.FailedQualityRules;
import dev.gluetriage.look.LookContext;
import dev.gluetriage.rules.Kind;
import dev.gluetriage.support.Deadline;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** The outcome of each Data Quality rule, for a run that its rules ended. */
public final class DataQualityPart extends LookPart<DataQualityResults> {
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
  protected boolean isCalledFor(LookContext context) {
    return context.finding().kind() == Kind.DATA_QUALITY;
  }

  @Override
  protected Optional<DataQualityResults> look(
      AwsClients aws, LookContext context, Deadline deadline, Consumer<Gap> gaps) {
    Optional<DataQualityResults> seen = DataQualityReader.read(aws, context.event(), gaps);
    if (seen.isPresent()
        && seen.get().results().isEmpty()
        && FailedQualityRules.isGluesCheck(context)) {
      gaps.accept(
          Gap.of(
              name
                  + ": Glue lists none for this run. The script must set enableDataQualityResultsPublishing in its publishing_options."));
    }
    return seen;
  }

  @Override
  protected Optional<Observation> observe(DataQualityResults seen, LookContext context) {
    return FailedQualityRules.observe(seen, context);
  }

  @Override
  protected Optional<DataQualityResults> load(
      RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return folder.readReply(
        FILE,
        FIELD,
        JsonNodeType.ARRAY,
        results -> DataQualityResults.from(results.valueStream().toList(), run.source().runId()));
  }

  @Override
  protected void save(DataQualityResults value, RecordingFolder folder, Evidence run)
      throws IOException {
    folder.saveReply(FILE, FIELD, value.json());
  }
}
