package dev.gluetriage.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.aws.GlueRuns;
import dev.gluetriage.aws.Pace;
import dev.gluetriage.evidence.GlueEvent;

/**
 * One account and Region, read at the pace that its rate limit allows.
 *
 * @param key starts the keys of what the table remembers of its sweeps
 */
record SweptRegion(String account, String region, String key, AwsClients aws, Pace pace) {
  GlueRuns runsOf(String job) {
    return new GlueRuns(aws, job, pace);
  }

  GlueEvent eventOf(String job, JsonNode run) {
    return GlueEvent.ofRun(account, region, job, run);
  }
}
