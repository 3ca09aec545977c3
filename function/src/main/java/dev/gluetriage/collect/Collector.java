package dev.gluetriage.collect;

import dev.gluetriage.activity.LogStream;
import dev.gluetriage.aws.Accounts;
import dev.gluetriage.collect.logs.LateLogs;
import dev.gluetriage.evidence.GlueEvent;
import dev.gluetriage.log.SearchLimit;
import dev.gluetriage.parts.EvidenceReader;
import dev.gluetriage.parts.EvidenceSource;
import java.util.List;
import java.util.function.Function;

/**
 * Reads runs from AWS, each with the credentials of its own account.
 *
 * @param searchLimit takes a driver's streams
 */
public record Collector(
    Accounts accounts,
    LateLogs lateLogs,
    Function<List<LogStream>, SearchLimit> searchLimit,
    ReplyListener listener)
    implements EvidenceSource {
  @Override
  public EvidenceReader open(GlueEvent event, Memory memory) {
    return new AwsReader(this, event, memory);
  }
}
