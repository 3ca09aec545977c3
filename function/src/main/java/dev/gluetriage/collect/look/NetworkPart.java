package dev.gluetriage.collect.look;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.collect.LookPart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.diagnose.Observation;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Gap;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.look.LookContext;
import dev.gluetriage.redact.Redactor;
import dev.gluetriage.support.Deadline;
import java.util.Optional;
import java.util.function.Consumer;

/** The job's connections. */
public final class NetworkPart extends LookPart<Network> {
  public NetworkPart() {
    super(Network.class, "The job's connections", "glue:GetConnection", "ec2:DescribeSubnets");
  }

  @Override
  protected boolean isCalledFor(LookContext context) {
    return false;
  }

  @Override
  protected Optional<Network> look(
      AwsClients aws, LookContext context, Deadline deadline, Consumer<Gap> gaps) {
    return Optional.empty();
  }

  @Override
  protected Optional<Observation> observe(Network seen, LookContext context) {
    return Optional.empty();
  }

  @Override
  protected Optional<Network> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    return Optional.empty();
  }

  @Override
  protected void save(Network value, RecordingFolder folder, Evidence run) {}

  @Override
  protected Network redact(Network value, Redactor redactor) {
    return value;
  }
}
