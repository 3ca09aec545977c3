package dev.gluetriage.infra;

import software.constructs.Construct;

/** Has the daily digest sent, if the settings give it a time. */
final class DigestSchedule {
  private DigestSchedule() {}

  static void add(Construct scope, Responder responder) {}
}
