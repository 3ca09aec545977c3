package dev.gluetriage.collect.look;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.collect.LookPart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.diagnose.Observation;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.Listings;
import dev.gluetriage.look.LookContext;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Deadline;
import java.util.Optional;
import java.util.function.Consumer;

/** The files in S3. */
public final class ListingPart extends LookPart<Listings> {
  public ListingPart() {
    super(Listings.class, "The files in S3", "s3:ListBucket");
  }

  @Override
  protected boolean isCalledFor(LookContext context) {
    return false;
  }

  @Override
  protected Optional<Listings> look(
      AwsClients aws, LookContext context, Deadline deadline, Consumer<Gap> gaps) {
    return Optional.empty();
  }

  @Override
  protected Optional<Observation> observe(Listings seen, LookContext context) {
    return Optional.empty();
  }

  @Override
  protected Optional<Listings> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return Optional.empty();
  }

  @Override
  protected void save(Listings value, RecordingFolder folder, Evidence run) {}

  @Override
  protected Listings redact(Listings value, Redactor redactor) {
    return value;
  }
}
