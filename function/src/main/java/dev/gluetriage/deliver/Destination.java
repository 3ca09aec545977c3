package dev.gluetriage.deliver;

import dev.gluetriage.triage.Alert;

/** A place that alerts go to. It tries once and says why it failed; {@link Delivery} retries. */
public interface Destination {
  String name();

  void send(Alert alert) throws SendException;
}
