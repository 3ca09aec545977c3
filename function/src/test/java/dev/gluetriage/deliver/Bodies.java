package dev.gluetriage.deliver;

import dev.gluetriage.deliver.slack.SlackMessage;
import dev.gluetriage.deliver.sns.SnsBodies;
import dev.gluetriage.incident.RenderedAlert;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.AlertRenderer;
import java.util.HashMap;
import java.util.Map;

final class Bodies {
  private Bodies() {}

  /** As it is stored, with every destination's bodies. */
  static RenderedAlert rendered(Alert alert) {
    Map<String, String> bodies = new HashMap<>(SlackMessage.bodies(alert));
    bodies.putAll(SnsBodies.of(alert, alert.kind()));
    return AlertRenderer.of(alert, alert.kind(), bodies);
  }
}
