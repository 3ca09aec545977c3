package dev.gluetriage.collect.look;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.collect.LookPart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.diagnose.Observation;
import dev.gluetriage.evidence.CatalogTables;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.look.LookContext;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Deadline;
import java.util.Optional;
import java.util.function.Consumer;

/** The Data Catalog. */
public final class CatalogPart extends LookPart<CatalogTables> {
  public CatalogPart() {
    super(CatalogTables.class, "The Data Catalog", "glue:GetTables");
  }

  @Override
  protected boolean isCalledFor(LookContext context) {
    return false;
  }

  @Override
  protected Optional<CatalogTables> look(
      AwsClients aws, LookContext context, Deadline deadline, Consumer<Gap> gaps) {
    return Optional.empty();
  }

  @Override
  protected Optional<Observation> observe(CatalogTables seen, LookContext context) {
    return Optional.empty();
  }

  @Override
  protected Optional<CatalogTables> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return Optional.empty();
  }

  @Override
  protected void save(CatalogTables value, RecordingFolder folder, Evidence run) {}

  @Override
  protected CatalogTables redact(CatalogTables value, Redactor redactor) {
    return value;
  }
}
